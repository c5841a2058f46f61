classroom_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

classroom_uses = [text_dep, soup_dep]
classroom_dep = declare_dependency(
  link_with: static_library('classroom', classroom_sources + [empty_source], dependencies: classroom_uses),
  include_directories: include_directories('.'),
  dependencies: classroom_uses,
)
