playback_sources = files()

playback_deps = [app_base_dep]
playback_lib = static_library('carom-playback', playback_sources, dependencies: playback_deps)
playback_dep = declare_dependency(link_with: playback_lib, dependencies: playback_deps)
