# Each folder is a suite, which links the layer of its name.
c_tests = [
  'class/test-class.c',
  'class/test-nickname.c',
  'coach/test-bulls-player.c',
  'coach/test-candidates.c',
  'coach/test-deduction-code.c',
  'coach/test-deduction-number.c',
  'coach/test-deduction-word.c',
  'coach/test-hangman-player.c',
  'coach/test-number-player.c',
  'coach/test-oversight.c',
  'coach/test-review.c',
  'coach/test-stars.c',
  'coach/test-strategy.c',
  'coach/test-twins.c',
  'coach/test-word-forms.c',
  'desktop/test-paper.c',
  'desktop/test-saving.c',
  'desktop/test-sitting.c',
  'homework/test-receive.c',
  'import/test-text-forms.c',
  'model/test-bulls.c',
  'model/test-contract.c',
  'model/test-dealer.c',
  'model/test-hangman.c',
  'model/test-letters.c',
  'model/test-number.c',
  'path/test-country.c',
  'path/test-mastery.c',
  'path/test-proofs.c',
  'play/test-flow.c',
  'play/test-walk.c',
  'play/test-writing.c',
  'store/test-backup.c',
  'store/test-catalog.c',
  'store/test-copies.c',
  'store/test-gradebook.c',
  'store/test-groups.c',
  'store/test-journal.c',
  'store/test-lessons.c',
  'store/test-merge-stories.c',
  'store/test-merge.c',
  'store/test-migration.c',
  'store/test-players.c',
  'store/test-practice.c',
  'store/test-progress-faults.c',
  'store/test-progress-kills.c',
  'store/test-pupil-key.c',
  'store/test-rescue.c',
  'store/test-settings.c',
  'store/test-system.c',
  'store/test-tasks.c',
  'store/test-wastebasket.c',
  'store/test-workbook.c',
  'store/test-worksheet-words.c',
  'text/test-coach-text.c',
  'text/test-emoji.c',
  'text/test-list-export.c',
  'text/test-mark-table.c',
  'text/test-spelling.c',
  'text/test-voice.c',
  'web/test-guards.c',
]

rig_dep = declare_dependency(
  link_with: static_library(
    'rig',
    'support/rig-@0@.c'.format(system),
    dependencies: [glib_dep, sqlite_dep],
  ),
  include_directories: include_directories('support'),
)

foreach source : c_tests
  suite = source.split('/')[0]
  if suite in ['class', 'web'] and not have_classroom
    continue
  endif
  name = source.replace('/test-', '-').replace('.c', '')
  test(
    name,
    executable(
      name,
      source,
      dependencies: [get_variable(suite + '_dep'), dictionary_builder_dep, rig_dep],
    ),
    env: {
      'G_TEST_BUILDDIR': meson.current_build_dir(),
      'G_TEST_SRCDIR': meson.current_source_dir(),
      'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
        meson.current_source_dir() / 'support/leaks.supp',
      ),
    },
    protocol: 'tap',
    suite: suite,
    timeout: 300,
  )
endforeach

subdir('support')
