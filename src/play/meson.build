play_sources = files(
)

play_uses = [text_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_uses),
  include_directories: include_directories('.'),
  dependencies: play_uses,
)
