desktop_sources = run_command('sh', '-c', 'cd "$0" && find . -name "*.c" ! -name main.c ! -path "./tools/*" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

desktop_uses = [text_dep, classroom_dep, gtk_dep, adwaita_dep, rsvg_dep, qrencode_dep]
desktop_dep = declare_dependency(
  link_with: static_library('desktop', desktop_sources + [empty_source], dependencies: desktop_uses),
  include_directories: include_directories('.'),
  dependencies: desktop_uses,
)

if import('fs').exists('main.c')
executable('adivina', 'main.c', ui_resources, dependencies: desktop_dep, install: true)
endif
