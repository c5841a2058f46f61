sound_uses = [audio_dep, text_dep]
sound_dep = declare_dependency(
  link_with: static_library('sound', 'sounds.c', 'speech.c', dependencies: sound_uses),
  include_directories: include_directories('.'),
  dependencies: sound_uses,
)
