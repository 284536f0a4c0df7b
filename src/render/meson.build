render_sources = files(
  'lettering.c',
  'map_cache.c',
  'map_export.c',
  'map_layer.c',
  'map_painter.c',
  'map_patch.c',
  'map_stamps.c',
  'pass.c',
  'piece_painter.c',
  'scene.c',
  'sprite_painter.c',
  'texture.c',
  'viewport.c',
  'world_painter.c',
)

render_needs = [formats, sdl_ttf]
render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
