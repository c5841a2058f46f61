store_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

store_uses = [model_dep, config_dep, resources_dep, sqlite_dep]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources + [empty_source], dependencies: store_uses),
  include_directories: include_directories('.'),
  dependencies: store_uses,
)
