playback_sources = files('checkpoints.c', 'event-log.c', 'forecast-scheduler.c', 'run-cache.c', 'worker-request.c',
  'kept-runs.c', 'pacer.c', 'playback.c', 'playback-options.c', 'producer.c', 'series.c',
  'sweep.c', 'worker.c')

playback_deps = [app_base_dep, dependency('threads')]
playback_lib = static_library('carom-playback', playback_sources, dependencies: playback_deps)
playback_dep = declare_dependency(link_with: playback_lib, dependencies: playback_deps)
