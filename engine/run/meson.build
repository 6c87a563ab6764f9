run_sources = files()

run_deps = [scene_dep]
run_lib = static_library('carom-run', run_sources, dependencies: run_deps)
run_dep = declare_dependency(link_with: run_lib, dependencies: run_deps)
