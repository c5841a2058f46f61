play_sources = files(
  'board.c',
  'deal.c',
  'ending.c',
  'flow.c',
  'game-play.c',
  'list-work.c',
  'news.c',
  'review-task.c',
  'theme.c',
  'thinker.c',
  'walk-board.c',
  'walk-course.c',
  'walk-slate.c',
  'walk.c',
)
foreach game : games
  play_sources += files('@0@-play.c'.format(game))
endforeach

play_uses = [text_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_uses),
  include_directories: include_directories('.'),
  dependencies: play_uses,
)
