store_sources = files(
  'backup.c',
  'catalog.c',
  'csv-cell.c',
  'database.c',
  'edit.c',
  'follow.c',
  'gradebook-pupil.c',
  'gradebook.c',
  'groups.c',
  'journal.c',
  'list-export.c',
  'list-file.c',
  'path-album.c',
  'path-ideas.c',
  'pin.c',
  'merge.c',
  'migration.c',
  'player.c',
  'players.c',
  'practice.c',
  'progress-file.c',
  'progress.c',
  'pupils.c',
  'report.c',
  'restore.c',
  'results.c',
  'review-words.c',
  'roster.c',
  'salvage.c',
  'saved-match.c',
  'schema.c',
  'settings.c',
  'shared-folder.c',
  'tasks.c',
  'workbook.c',
  'worker.c',
)

# An upsert with no conflict target needs 3.35, and sqlite3_serialize() is always there from 3.36.
sqlite_needed = dependency('sqlite3', version: '>= 3.36')

store_uses = [model_dep, config_dep, resources_dep, sqlite_needed, xlsxwriter_dep]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_uses),
  include_directories: include_directories('.'),
  dependencies: store_uses,
)
