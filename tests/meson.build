# Each suite is a folder, with the layer that it links and its programs.
suites = {
  'model': [
    model_dep,
    [
      'bulls',
      'contract',
      'dealer',
      'hangman',
      'letters',
      'number',
    ],
  ],
  'coach': [
    coach_dep,
    [
      'bulls-player',
      'candidates',
      'deduction-code',
      'deduction-number',
      'deduction-word',
      'hangman-player',
      'number-player',
      'oversight',
      'review',
      'strategy',
    ],
  ],
  'import': [
    import_dep,
    [
      'text-forms',
    ],
  ],
  'store': [
    store_dep,
    [
      'backup',
      'catalog',
      'journal',
      'players',
      'practice',
      'progress-faults',
      'progress-kills',
    ],
  ],
  'text': [
    text_dep,
    [
      'coach-text',
      'list-export',
    ],
  ],
}
if have_classroom
  suites += {'classroom': [classroom_dep, ['class', 'guards']]}
endif

foreach suite, contents : suites
  foreach program : contents[1]
    name = suite + '-' + program
    test(
      name,
      executable(name, suite / 'test-' + program + '.c', dependencies: contents[0]),
      env: {
        'G_TEST_BUILDDIR': meson.current_build_dir(),
        'G_TEST_SRCDIR': meson.current_source_dir(),
      },
      protocol: 'tap',
      suite: suite,
      timeout: 300,
    )
  endforeach
endforeach
