# Programs that write the coach's data. None is installed.
resources_path = meson.project_source_root() / 'resources'
system_lists = {'es': '/usr/share/dict/spanish', 'en': '/usr/share/dict/american-english'}

built_in_lists = []
built_in_list_files = []
foreach name : resource_files
  if name.startswith('words/') and name.endswith('.tsv')
    built_in_lists += name
    built_in_list_files += files(resources_path / name)
  endif
endforeach

system_list_paths = []
foreach language, system_list : system_lists
  system_list_paths += language + '=' + system_list
endforeach

source_paths = configuration_data()
source_paths.set_quoted('BUILT_IN_LISTS', ' '.join(built_in_lists))
source_paths.set_quoted('RESOURCES_PATH', resources_path)
source_paths.set_quoted('SYSTEM_LISTS', ' '.join(system_list_paths))
configure_file(output: 'word-source-paths.h', configuration: source_paths)

# They write what the coach reads, so they share its headers.
generator_headers = include_directories('.', '../../src/coach', '../../src/model')
generator_uses = [model_dep, math_dep, declare_dependency(include_directories: generator_headers)]
builder_sources = ['dictionary-builder.c', 'word-sources.c']

# Tests and benchmarks build dictionaries too.
dictionary_builder_dep = declare_dependency(
  link_with: static_library('dictionary-builder', builder_sources, dependencies: generator_uses),
  dependencies: generator_uses,
)

if meson.is_cross_build()
  # The build runs it, so it and the model are compiled for this computer too.
  make_dictionary = executable(
    'make-dictionary',
    ['make-dictionary.c', builder_sources, model_sources],
    dependencies: [
      dependency('glib-2.0', native: true),
      meson.get_compiler('c', native: true).find_library('m'),
    ],
    include_directories: generator_headers,
    native: true,
  )
else
  make_dictionary = executable(
    'make-dictionary',
    'make-dictionary.c',
    dependencies: dictionary_builder_dep,
  )
endif

executable(
  'make-bulls-tree',
  'make-bulls-tree.c',
  'code-symmetry.c',
  dependencies: generator_uses,
  build_by_default: false,
  override_options: ['optimization=2'],
)
