class_sources = files(
  'activity.c',
  'admission.c',
  'class-save.c',
  'class-state.c',
  'class-text.c',
  'class.c',
  'guards.c',
  'nickname.c',
  'pupil.c',
  'seating.c',
  'standing-text.c',
  'standing.c',
)

class_uses = [play_dep]
class_dep = declare_dependency(
  link_with: static_library('class', class_sources, dependencies: class_uses),
  include_directories: include_directories('.'),
  dependencies: class_uses,
)
