render_sources = files(
  'sprite_painter.c',
  'texture.c',
)

render_needs = [formats, sdl_ttf]
render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
