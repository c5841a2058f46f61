project(
  'adivina',
  'c',
  version: '3.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.adivina.Adivina'
resource_prefix = '/org/adivina/Adivina'
# In the order of the start page.
games = ['hangman', 'bulls', 'number']

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0')
math_dep = cc.find_library('m', required: false)
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
# An upsert with no conflict target needs 3.35, and sqlite3_serialize() is always there from 3.36.
sqlite_dep = dependency('sqlite3', version: '>= 3.36')
xml_dep = dependency('libxml-2.0')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
archive_dep = dependency('libarchive', required: get_option('workbooks'))
# On Debian 13, its pkg-config file requires one that its package does not bring.
xlsxwriter_dep = cc.find_library(
  'xlsxwriter',
  has_headers: 'xlsxwriter.h',
  required: get_option('workbooks'),
)
microhttpd_dep = dependency('libmicrohttpd', required: get_option('classroom'))
qrencode_dep = dependency('libqrencode', required: get_option('classroom'))

# It picks the files called NAME-linux.c or NAME-windows.c.
system = host_machine.system()
if system == 'windows'
  system_libraries = []
  foreach name : ['bcrypt', 'iphlpapi', 'ws2_32']
    system_libraries += cc.find_library(name)
  endforeach
  audio_libraries = [cc.find_library('winmm', required: get_option('audio'))]
  audio_libraries += cc.find_library('ole32')
  # As much as Linux gives.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
else
  system_libraries = []
  audio_libraries = [dependency('speech-dispatcher', required: get_option('audio'))]
endif

have_classroom = microhttpd_dep.found() and qrencode_dep.found()
have_workbooks = archive_dep.found() and xlsxwriter_dep.found()
have_audio = audio_libraries[0].found()

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('RESOURCE_PREFIX', resource_prefix)
config.set_quoted('VERSION', meson.project_version())
config.set10('HAVE_AUDIO', have_audio)
config.set10('HAVE_CLASSROOM', have_classroom)
config.set10('HAVE_WORKBOOKS', have_workbooks)
config.set_quoted('GAME_IDS', '|'.join(games))
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: include_directories('.'))

flags = [
  '-DG_LOG_DOMAIN="Adivina"',
  '-Wno-unused-parameter',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
]
add_project_arguments(flags, language: 'c')
if meson.is_cross_build()
  add_languages('c', native: true)
  add_project_arguments(flags, language: 'c', native: true)
endif

subdir('resources')
subdir('ui')
# The generators use the model, and the other layers use what they write.
subdir('src/model')
subdir('build-aux/generators')
subdir('src')
subdir('po')
subdir('tests')
subdir('benchmarks')
