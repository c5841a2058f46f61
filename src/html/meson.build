html_sources = files(
  'html-puzzle.c',
  'html-word.c',
  'html.c',
)

html_uses = [play_dep]
html_dep = declare_dependency(
  link_with: static_library('html', html_sources, dependencies: html_uses),
  include_directories: include_directories('.'),
  dependencies: html_uses,
)
