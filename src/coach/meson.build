coach_sources = files(
  'bulls-player.c',
  'candidates.c',
  'deduction-code.c',
  'deduction-number.c',
  'deduction-rules.c',
  'deduction-word.c',
  'dictionary.c',
  'game-coach.c',
  'hangman-player.c',
  'lesson-guide.c',
  'lexicon.c',
  'review.c',
  'spelling-rule.c',
  'spelling.c',
  'syllables.c',
  'word-forms.c',
  'spelling-gaps.c',
  'word-pattern.c',
  'word-sound.c',
)
foreach game : games
  coach_sources += files('@0@-coach.c'.format(game))
endforeach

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
      source_dir: resources_path,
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
