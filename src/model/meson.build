model_sources = files(
  'bullets.c',
  'bulls.c',
  'dealer.c',
  'deck.c',
  'error.c',
  'game.c',
  'hangman.c',
  'letters.c',
  'level.c',
  'match.c',
  'number.c',
  'pupil-name.c',
  'round.c',
  'word-language.c',
  'word-list.c',
)

model_uses = [glib_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  include_directories: include_directories('.'),
  dependencies: model_uses,
)
