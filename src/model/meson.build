model_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

model_uses = [glib_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  include_directories: include_directories('.'),
  dependencies: model_uses,
)
