# Its own build makes no DLL.
project('libcsv', 'c')

shared_library('csv', 'libcsv.c', install: true)
install_headers('csv.h')
