import_sources = files(
  'anki-reader.c',
  'headings.c',
  'import-result.c',
  'import.c',
  'kvtml-reader.c',
  'ods-reader.c',
  'plain-reader.c',
  'records.c',
  'row-table.c',
  'row.c',
  'separator.c',
  'sheets.c',
  'workbook-reader.c',
  'xlsx-reader.c',
  'xml-walk.c',
)

import_uses = [model_dep, config_dep, gio_dep, csv_dep, xml_dep, archive_dep]
import_dep = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: import_uses),
  include_directories: include_directories('.'),
  dependencies: import_uses,
)
