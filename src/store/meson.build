store_sources = files(
  'backup.c',
  'catalog.c',
  'checkpointer.c',
  'csv-cell.c',
  'database.c',
  'journal.c',
  'list-export.c',
  'list-file.c',
  'pin.c',
  'players.c',
  'practice.c',
  'progress-file.c',
  'progress.c',
  'report.c',
  'results.c',
  'roster.c',
  'saved-match.c',
  'settings.c',
)

store_uses = [model_dep, config_dep, resources_dep, sqlite_dep]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_uses),
  include_directories: include_directories('.'),
  dependencies: store_uses,
)
