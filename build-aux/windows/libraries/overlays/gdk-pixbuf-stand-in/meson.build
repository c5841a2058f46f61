# Not gdk-pixbuf, whose source could not be had: the calls that GTK links to, behind the headers of
# Debian's package. Only GTK may use it.
project('gdk-pixbuf-stand-in', 'c')

headers = dependency('gdk-pixbuf-2.0', native: true)
folder = headers.get_variable('includedir') / 'gdk-pixbuf-2.0'
gio = dependency('gio-2.0')

stand_in = shared_library(
  'gdk-pixbuf-stand-in',
  'pixels.c',
  'no-formats.c',
  include_directories: folder,
  dependencies: gio,
  install: true,
)
install_subdir(folder / 'gdk-pixbuf', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  stand_in,
  filebase: 'gdk-pixbuf-2.0',
  version: headers.version(),
  requires: gio,
)
