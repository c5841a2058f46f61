coach_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

coach_uses = [model_dep, config_dep, resources_dep, math_dep]
coach_dep = declare_dependency(
  link_with: static_library('coach', coach_sources + [empty_source], dependencies: coach_uses),
  include_directories: include_directories('.'),
  dependencies: coach_uses,
)
