classroom_sources = files(
  'activity.c',
  'class-server.c',
  'class-text.c',
  'class.c',
  'framing.c',
  'gate.c',
  'html.c',
  'lan-address.c',
  'page-bulls.c',
  'page-desk.c',
  'page-hangman.c',
  'page-number.c',
  'page.c',
  'pupil.c',
  'rate.c',
  'recorder.c',
  'routes.c',
  'standing.c',
  'token.c',
)

classroom_uses = [text_dep, soup_dep]
classroom_dep = declare_dependency(
  link_with: static_library('classroom', classroom_sources, dependencies: classroom_uses),
  include_directories: include_directories('.'),
  dependencies: classroom_uses,
)
