cli_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -name "command-*.c" ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

cli_uses = [text_dep, classroom_dep, gio_unix_dep]
cli_dep = declare_dependency(
  link_with: static_library('cli', cli_sources + [empty_source], dependencies: cli_uses),
  include_directories: include_directories('.'),
  dependencies: cli_uses,
)

executable('adivina-cli', 'main.c', run_command('sh', '-c', 'cd "$0" && find . -name "command-*.c" | cut -c3-', meson.current_source_dir(), check: true).stdout().split(), dependencies: cli_dep, install: true)
