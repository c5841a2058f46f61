path_sources = files(
)

path_uses = [coach_dep, store_dep]
path_dep = declare_dependency(
  link_with: static_library('path', path_sources, dependencies: path_uses),
  include_directories: include_directories('.'),
  dependencies: path_uses,
)
