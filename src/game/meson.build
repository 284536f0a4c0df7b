game_sources = files(
  'characters.c',
  'file_kind.c',
  'levels.c',
  'piece_reader.c',
  'piece_set.c',
  'session.c',
  'session_outputs.c',
  'setup.c',
  'staging.c',
  'venue.c',
)

game_needs = [render]
game = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_needs),
  dependencies: game_needs,
)
