import_sources = files(
  'anki-reader.c',
  'cell.c',
  'column-shape.c',
  'document-reader.c',
  'grid.c',
  'header.c',
  'import-result.c',
  'import.c',
  'keywords.c',
  'kvtml-reader.c',
  'layout.c',
  'line.c',
  'ods-reader.c',
  'package-reader.c',
  'pattern.c',
  'plain-reader.c',
  'roster.c',
  'row-norm.c',
  'row-rules.c',
  'separator.c',
  'word-check.c',
  'word-columns.c',
  'xlsx-reader.c',
  'xml-walk.c',
)

import_uses = [coach_dep, gio_dep, csv_dep, xml_dep, archive_dep]
import_dep = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: import_uses),
  include_directories: include_directories('.'),
  dependencies: import_uses,
)
