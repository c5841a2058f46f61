if host_machine.system() != 'windows'
  art_uses = [glib_dep, dependency('librsvg-2.0', version: '>= 2.52')]
  art = static_library('art', 'vector-art-svg.c', dependencies: art_uses)
else
  record_art = executable(
    'record-art',
    '../../build-aux/generators/record-art.c',
    dependencies: dependency('librsvg-2.0', version: '>= 2.52', native: true),
    native: true,
  )
  recordings_dir = meson.current_build_dir() / 'recordings'
  recordings_xml = custom_target(
    output: 'recordings.gresource.xml',
    depfile: 'recordings.d',
    command: [
      [record_art, meson.project_source_root() / 'resources/art', recordings_dir],
      [resource_prefix / 'art', '@OUTPUT@', '@DEPFILE@'],
    ],
  )
  recordings = custom_target(
    input: recordings_xml,
    output: 'recordings.c',
    command: [
      [find_program('glib-compile-resources'), '--generate-source', '--c-name', 'adi_recordings'],
      ['--sourcedir', recordings_dir, '--target', '@OUTPUT@', '@INPUT@'],
    ],
  )
  # cairo 1.16 has no pkg-config file for its interpreter.
  art_uses = [gio_dep, dependency('cairo'), cc.find_library('cairo-script-interpreter')]
  art = static_library('art', 'vector-art-recorded.c', recordings, dependencies: art_uses)
endif

# Nothing refers to the recordings by name, so they are linked whole to register themselves.
art_dep = declare_dependency(
  link_whole: art,
  link_with: static_library('emoji-art', 'emoji-art.c', dependencies: [art_uses, text_dep]),
  include_directories: include_directories('.'),
  dependencies: art_uses,
)
