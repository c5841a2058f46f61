cli_sources = files(
  'arguments.c',
  'command-backup.c',
  'command-homework.c',
  'command-import.c',
  'command-lists.c',
  'command-path.c',
  'command-play.c',
  'command-receive.c',
  'command-report.c',
  'command-solve.c',
  'list-option.c',
  'prompter-path.c',
  'prompter.c',
  'terminal.c',
)
if have_classroom
  cli_sources += files(
    'command-serve.c',
  )
endif

cli_uses = [homework_dep, web_dep]
cli_dep = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_uses),
  include_directories: include_directories('.'),
  dependencies: cli_uses,
)

executable('adivina-cli', 'main.c', dependencies: cli_dep, install: true)
