desktop_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

desktop_uses = [text_dep, classroom_dep, gtk_dep, adwaita_dep, rsvg_dep, qrencode_dep]
desktop_lib = static_library('desktop', desktop_sources, dependencies: desktop_uses)
desktop_dep = declare_dependency(
  link_with: desktop_lib,
  include_directories: include_directories('.'),
  dependencies: desktop_uses,
)

executable('adivina', 'main.c', ui_resources, dependencies: desktop_dep, install: true)
