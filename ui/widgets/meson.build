widgets_sources = files('dialogs.c', 'input.c')

widgets_deps = [ui_base_dep, tools_dep, gtk_dep]
widgets_lib = static_library('carom-widgets', widgets_sources, dependencies: widgets_deps)
widgets_dep = declare_dependency(link_with: widgets_lib, dependencies: widgets_deps)
