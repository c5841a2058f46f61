coach_sources = files(
  'candidates.c',
  'code-search.c',
  'code-tree.c',
  'codes.c',
  'confusions.c',
  'deduction-code.c',
  'deduction-evidence.c',
  'deduction-number.c',
  'deduction-rules.c',
  'deduction-word.c',
  'dictionary-builder.c',
  'dictionary.c',
  'endgame.c',
  'game-coach.c',
  'hangman-player.c',
  'letter-model.c',
  'lexicon.c',
  'notebook.c',
  'number-player.c',
  'review.c',
  'spelling-alignment.c',
  'spelling-rule.c',
  'spelling.c',
  'stars.c',
  'syllables.c',
  'twins.c',
  'vocabulary.c',
  'word-forms.c',
  'word-holes.c',
  'word-pattern.c',
  'word-sound.c',
)
foreach game : games
  coach_sources += files('@0@-coach.c'.format(game))
endforeach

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

vocabulary_paths = configuration_data()
vocabulary_paths.set_quoted('BUILT_IN_LISTS', ' '.join(built_in_lists))
vocabulary_paths.set_quoted('RESOURCES_PATH', resources_path)
vocabulary_paths.set_quoted('SYSTEM_LISTS', ' '.join(system_list_paths))
configure_file(output: 'vocabulary-paths.h', configuration: vocabulary_paths)

make_dictionary = executable(
  'make-dictionary',
  'tools/make-dictionary.c',
  'dictionary-builder.c',
  'vocabulary.c',
  dependencies: [model_dep, math_dep],
)

dictionaries = []
foreach language, system_list : system_lists
  if not import('fs').exists(system_list)
    error(system_list, 'is missing: install the word lists wspanish and wamerican.')
  endif
  dictionaries += custom_target(
    output: language + '.dictionary',
    command: [make_dictionary, language, '@OUTPUT@'],
    depend_files: [
      built_in_list_files,
      files(system_list, resources_path / 'rude-words' / language + '.txt'),
    ],
  )
endforeach

# Every form of every word, for what is right to write.
foreach language, name : {'es': 'es_ES', 'en': 'en_US'}
  dictionaries += custom_target(
    output: language + '.lexicon',
    input: [
      '/usr/share/hunspell' / name + '.dic',
      '/usr/share/hunspell' / name + '.aff',
      resources_path / 'coach' / 'spellings-' + language + '.tsv',
      resources_path / 'rude-words' / language + '.txt',
      built_in_list_files,
    ],
    command: [find_program('../../build-aux/make-lexicon.py'), language, '@OUTPUT@', '@INPUT@'],
  )
endforeach

# The words stay uncompressed, so that they are read in place and only when they are needed.
dictionaries_dep = declare_dependency(
  link_whole: static_library(
    'dictionaries',
    gnome.compile_resources(
      'dictionaries',
      'dictionaries.gresource.xml',
      c_name: 'adi_dictionaries',
      dependencies: dictionaries,
    ),
    dependencies: gio_dep,
  ),
)

coach_uses = [model_dep, config_dep, resources_dep, dictionaries_dep, math_dep]
coach_dep = declare_dependency(
  link_with: static_library('coach', coach_sources, dependencies: coach_uses),
  include_directories: include_directories('.'),
  dependencies: coach_uses,
)

executable(
  'make-bulls-tree',
  'tools/make-bulls-tree.c',
  'tools/code-symmetry.c',
  dependencies: coach_dep,
  build_by_default: false,
  override_options: ['optimization=2'],
)
