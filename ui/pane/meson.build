pane_sources = files('folder.c', 'pane.c', 'row.c', 'tabs.c')

pane_deps = [ui_base_dep, gtk_dep]
pane_lib = static_library('carom-pane', pane_sources, dependencies: pane_deps)
pane_dep = declare_dependency(link_with: pane_lib, dependencies: pane_deps)
