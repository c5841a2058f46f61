# Each header is a service, with a file for each system.
system_sources = files(
  'file-name.c',
)
foreach service : ['appearance', 'console', 'disk', 'entropy', 'file-lock', 'network', 'program']
  system_sources += files('@0@-@1@.c'.format(service, system))
endforeach

system_uses = [config_dep, gio_dep, system_libraries]
system_dep = declare_dependency(
  link_with: static_library('system', system_sources, dependencies: system_uses),
  include_directories: include_directories('.'),
  dependencies: system_uses,
)

# Only the windows make a sound.
audio_uses = [system_dep, audio_libraries]
audio_dep = declare_dependency(
  link_with: static_library(
    'audio',
    'audio-@0@.c'.format(have_audio ? system : 'none'),
    dependencies: audio_uses,
  ),
  dependencies: audio_uses,
)
