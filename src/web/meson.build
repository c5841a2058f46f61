web_sources = files(
  'class-server.c',
  'html.c',
  'http.c',
  'lan-address.c',
  'page-bulls.c',
  'page-desk.c',
  'page-hangman.c',
  'page-number.c',
  'page.c',
  'routes.c',
)

web_uses = [class_dep, microhttpd_dep]
web_dep = declare_dependency(
  link_with: static_library('web', web_sources, dependencies: web_uses),
  include_directories: include_directories('.'),
  dependencies: web_uses,
)
