game_sources = files(
  'characters.c',
  'file_kind.c',
  'levels.c',
  'mixer.c',
  'piece_set.c',
  'session.c',
  'session_outputs.c',
  'setup.c',
  'shell/attempt.c',
  'shell/campaign.c',
  'shell/glyphs.c',
  'shell/input.c',
  'shell/key_pages.c',
  'shell/level_pages.c',
  'shell/pages.c',
  'shell/paint_display.c',
  'shell/paint_menu.c',
  'shell/painter.c',
  'shell/pen.c',
  'shell/settings_page.c',
  'shell/shell.c',
  'shell/words.c',
  'sound.c',
  'staging.c',
  'venue.c',
)

# A system's SDL2_mixer is loaded when a sound is first due. One from a wrap is linked in.
mixer = sdl_mixer
if sdl_mixer.type_name() != 'internal' and host_machine.system() == 'linux'
  mixer = declare_dependency(
    compile_args: '-DGAMBOL_MIXER_LIBRARY="libSDL2_mixer-2.0.so.0"',
    dependencies: sdl_mixer.partial_dependency(compile_args: true, includes: true),
  )
endif

game_needs = [render, mixer]
game = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_needs),
  dependencies: game_needs,
)
