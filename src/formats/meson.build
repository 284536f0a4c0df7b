formats_sources = files(
  'json_file.c',
  'map.c',
  'map_describe.c',
  'param_text.c',
  'ini_file.c',
  'picture/load.c',
  'picture/picture.c',
  'picture/png.c',
  'plain/flat_look.c',
  'plain/look.c',
  'plain/plain.c',
  'plain/rows.c',
  'plain/tiles.c',
  'sheet/pixels.c',
  'xml_file.c',
)

formats_needs = [sim, sdl, sdl_image, png, jansson, expat, inih, deflate, zstd]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_needs),
  dependencies: formats_needs,
)
