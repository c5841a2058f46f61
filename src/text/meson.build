text_sources = files(
  'backup-text.c',
  'coach-phrases.c',
  'game-text.c',
  'gradebook-sheets.c',
  'gradebook-text.c',
  'groups-text.c',
  'hint.c',
  'import-text.c',
  'instructions.c',
  'key-text.c',
  'language.c',
  'options.c',
  'path-text.c',
  'progress-text.c',
  'refusal.c',
  'remark.c',
  'report-text.c',
  'review-text.c',
  'spelling-text.c',
  'text-table.c',
  'thought-text.c',
)
foreach game : games
  text_sources += files(
    '@0@-hints.c'.format(game),
    '@0@-path-text.c'.format(game),
    '@0@-text.c'.format(game),
  )
endforeach

text_uses = [coach_dep, import_dep, path_dep, store_dep]
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: text_uses),
  include_directories: include_directories('.'),
  dependencies: text_uses,
)
