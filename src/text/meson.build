text_sources = files(
  'coach-text.c',
  'emoji.c',
  'family-text.c',
  'game-text.c',
  'gradebook-text.c',
  'groups-text.c',
  'import-text.c',
  'language.c',
  'lesson-text.c',
  'mark-table.c',
  'options.c',
  'path-text.c',
  'picture-text.c',
  'progress-text.c',
  'report-text.c',
  'review-text.c',
  'spelling-text.c',
  'thought-text.c',
  'voice-text.c',
  'week-text.c',
)
foreach game : games
  text_sources += files('@0@-text.c'.format(game))
endforeach

text_uses = [coach_dep, import_dep, path_dep, store_dep]
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: text_uses),
  include_directories: include_directories('.'),
  dependencies: text_uses,
)
