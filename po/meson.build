# Every source file is searched for text, so POTFILES lists none. Adding a source file changes some
# meson.build, which renews this list.
translatable = run_command('sh', '-c', '''cd "$0" && find engine app ui data -name '*.[ch]' \
  -o -name '*.ui' -o -name '*.desktop' -o -name '*.metainfo.xml' | LC_ALL=C sort''',
  meson.project_source_root(), check: true).stdout().split()

xgettext_args = [
  '--from-code=UTF-8', '--add-comments=Translators:', '--copyright-holder=The Carom authors',
  '--keyword=_', '--keyword=N_', '--keyword=C_:1c,2', '--keyword=NC_:1c,2', '--keyword=NP_:1,2',
  '--flag=N_:1:pass-c-format', '--flag=C_:2:pass-c-format', '--flag=_:1:pass-c-format',
  '--flag=g_strdup_printf:1:c-format', '--flag=g_string_append_printf:2:c-format',
] + translatable

i18n.gettext(meson.project_name(), args: xgettext_args)

# The same template as the target carom-pot writes, but in the build folder, for the tests.
text_template = custom_target(output: 'template.pot', build_always_stale: true,
  build_by_default: false,
  command: [find_program('xgettext'), '--directory', meson.project_source_root(),
    '--output', '@OUTPUT@', xgettext_args],
)
