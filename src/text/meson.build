text_sources = files(
  'bulls-hints.c',
  'bulls-text.c',
  'coach-phrases.c',
  'game-text.c',
  'groups-text.c',
  'hangman-hints.c',
  'hangman-text.c',
  'hint.c',
  'import-text.c',
  'instructions.c',
  'language.c',
  'number-hints.c',
  'number-text.c',
  'options.c',
  'progress-text.c',
  'refusal.c',
  'remark.c',
  'report-text.c',
  'review-text.c',
  'spelling-text.c',
  'text-table.c',
  'thought-text.c',
)

text_uses = [coach_dep, import_dep, path_dep, store_dep]
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: text_uses),
  include_directories: include_directories('.'),
  dependencies: text_uses,
)
