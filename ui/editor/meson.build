editor_sources = files()

editor_deps = [ui_base_dep, document_dep, playback_dep, draw_dep]
editor_lib = static_library('carom-editor', editor_sources, dependencies: editor_deps)
editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_deps)
