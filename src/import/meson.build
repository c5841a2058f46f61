import_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

import_uses = [model_dep, config_dep, gio_dep, csv_dep, xml_dep, archive_dep]
import_dep = declare_dependency(
  link_with: static_library('import', import_sources + [empty_source], dependencies: import_uses),
  include_directories: include_directories('.'),
  dependencies: import_uses,
)
