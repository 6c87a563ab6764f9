application_id = 'org.carom.Carom'
datadir = get_option('datadir')

install_man('carom-cli.1')
install_data('../schema/carom-scene.xsd', install_dir: datadir / 'carom')
install_subdir('../examples', install_dir: datadir / 'carom',
  exclude_files: ['meson.build', 'examples.gresource.xml'])
install_data('../../LICENSE', '../../README.md', install_dir: datadir / 'doc/carom')
install_subdir('../../docs', install_dir: datadir / 'doc/carom')
install_subdir('../../examples', install_dir: datadir / 'doc/carom')

if get_option('editor')
  install_man('carom.1')
  i18n.merge_file(input: application_id + '.desktop', output: application_id + '.desktop',
    type: 'desktop', po_dir: '../../po', install: true, install_dir: datadir / 'applications')
  install_data(application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  i18n.merge_file(input: application_id + '.metainfo.xml', output: application_id + '.metainfo.xml',
    po_dir: '../../po', install: true, install_dir: datadir / 'metainfo')
  install_data(application_id + '.xml', install_dir: datadir / 'mime/packages')
  meson.add_install_script('refresh-caches.sh', datadir)
endif
