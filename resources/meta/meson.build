datadir = get_option('datadir')

# The launcher names the program by its full path, as the prefix may not be in PATH.
program = get_option('prefix') / get_option('bindir') / 'adivina'
if program.contains(' ')
  program = '"' + program + '"'
endif
configure_file(
  input: app_id + '.desktop.in',
  output: '@BASENAME@',
  configuration: {'app_id': app_id, 'program': program},
  install_dir: datadir / 'applications',
)

# AppStream takes only web addresses for screenshots, so they need a published copy.
screenshots = ''
pictures_url = get_option('pictures_url')
if pictures_url != ''
  screenshots = import('fs').read('screenshots.xml.in').replace('@pictures_url@', pictures_url)
endif
configure_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  configuration: {
    'app_id': app_id,
    'homepage': get_option('homepage'),
    'screenshots': screenshots,
    'version': meson.project_version(),
  },
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('../icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  '../icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

install_man('man/adivina.6', 'man/adivina-cli.6')
install_man('man/adivina.es.6', 'man/adivina-cli.es.6', locale: 'es')

meson.add_install_script('refresh-caches', datadir)
