text_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

text_uses = [coach_dep, import_dep, store_dep]
text_dep = declare_dependency(
  link_with: static_library('text', text_sources + [empty_source], dependencies: text_uses),
  include_directories: include_directories('.'),
  dependencies: text_uses,
)
