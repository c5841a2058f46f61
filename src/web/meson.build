web_sources = files(
  'class-server.c',
  'http.c',
  'lan-address.c',
  'page-board.c',
  'page-desk.c',
  'page-join.c',
  'page-menu.c',
  'page-path.c',
  'page.c',
  'routes.c',
)
web_sources += files('daemon-@0@.c'.format(system))

web_uses = [class_dep, html_dep, microhttpd_dep]
web_dep = declare_dependency(
  link_with: static_library('web', web_sources, dependencies: web_uses),
  include_directories: include_directories('.'),
  dependencies: web_uses,
)
