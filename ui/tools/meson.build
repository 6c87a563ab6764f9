tools_sources = files()

tools_deps = [editor_dep]
tools_lib = static_library('carom-tools', tools_sources, dependencies: tools_deps)
tools_dep = declare_dependency(link_with: tools_lib, dependencies: tools_deps)
