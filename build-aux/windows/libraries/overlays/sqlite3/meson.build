# Debian has SQLite's source tree, whose own build makes the single file with native tools.
project('sqlite3', 'c', version: run_command('cat', 'VERSION', check: true).stdout().strip())

run_command('sh', '-c', 'cd "$0" && ./configure --disable-tcl CFLAGS=-O0 && make sqlite3.c',
            meson.current_source_dir(), check: true)

# As on Debian, what is deleted is also wiped from the file.
sqlite = shared_library('sqlite3', 'sqlite3.c', c_args: '-DSQLITE_SECURE_DELETE', install: true)
install_headers('sqlite3.h')
import('pkgconfig').generate(sqlite)
