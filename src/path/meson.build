path_sources = files(
  'bulls-solver.c',
  'puzzle-line.c',
  'puzzle.c',
  'stop.c',
  'word-gaps.c',
  'word-pool.c',
)
foreach game : games
  path_sources += files('@0@-path.c'.format(game))
endforeach

path_uses = [coach_dep, store_dep]
path_dep = declare_dependency(
  link_with: static_library('path', path_sources, dependencies: path_uses),
  include_directories: include_directories('.'),
  dependencies: path_uses,
)
