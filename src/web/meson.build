web_sources = files(
  'board.c',
  'class-server.c',
  'html.c',
  'http.c',
  'lan-address.c',
  'page-desk.c',
  'page-join.c',
  'page-key.c',
  'page-menu.c',
  'page-path-board.c',
  'page-path.c',
  'page-result.c',
  'page.c',
  'routes.c',
)
foreach game : games
  web_sources += files('@0@-page.c'.format(game))
endforeach

web_uses = [class_dep, microhttpd_dep]
web_dep = declare_dependency(
  link_with: static_library('web', web_sources, dependencies: web_uses),
  include_directories: include_directories('.'),
  dependencies: web_uses,
)
