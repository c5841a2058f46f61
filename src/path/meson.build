path_sources = files(
  'bulls-padlock.c',
  'bulls-path.c',
  'bulls-proofs.c',
  'bulls-rows.c',
  'bulls-solver.c',
  'hangman-path.c',
  'mastery.c',
  'number-path.c',
  'number-rows.c',
  'puzzle-line.c',
  'puzzle-parts.c',
  'puzzle.c',
  'stop.c',
  'syllables.c',
  'word-gaps.c',
  'word-pool.c',
  'word-rows.c',
)

path_uses = [coach_dep, store_dep]
path_dep = declare_dependency(
  link_with: static_library('path', path_sources, dependencies: path_uses),
  include_directories: include_directories('.'),
  dependencies: path_uses,
)
