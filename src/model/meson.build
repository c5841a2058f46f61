each_game = []
foreach game : games
  each_game += 'X (@0@, __VA_ARGS__)'.format(game)
endforeach
configure_file(output: 'games.h', configuration: {'ADI_GAMES(X,...)': ' '.join(each_game)})

model_sources = files(
  'bullets.c',
  'clue.c',
  'dealer.c',
  'error.c',
  'fields.c',
  'game.c',
  'letters.c',
  'level.c',
  'match.c',
  'pupil-name.c',
  'round.c',
  'word-language.c',
  'word-list.c',
)
foreach game : games
  model_sources += files('@0@.c'.format(game))
endforeach

model_uses = [glib_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  include_directories: include_directories('.'),
  dependencies: model_uses,
)
