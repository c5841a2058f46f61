homework_sources = files(
  'chat.c',
  'deck-stop.c',
  'deck-word.c',
  'deck.c',
  'home-page.c',
  'home-screens.c',
  'inbox-text.c',
  'inbox-typed.c',
  'inbox.c',
  'replay.c',
  'reply-code.c',
  'senders.c',
  'typed-answer.c',
  'typed-list.c',
)

homework_uses = [html_dep]
homework_dep = declare_dependency(
  link_with: static_library('homework', homework_sources, dependencies: homework_uses),
  include_directories: include_directories('.'),
  dependencies: homework_uses,
)
