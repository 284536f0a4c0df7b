unit_tests += {
  'plain_look': {'sources': files('plain_look.c'), 'needs': formats},
}
unit_tests += {'plain': {'sources': files('plain.c'), 'needs': formats}}
unit_tests += {'id_list': {'sources': files('id_list.c'), 'needs': formats}}

map_samples = declare_dependency(
  link_with: static_library(
    'map_samples', 'encode.c', 'samples.c',
    dependencies: [support, render],
    build_by_default: false,
  ),
  dependencies: render,
)
foreach name : ['tiled_damage', 'tiled_details', 'tiled_drawing', 'tiled_playing', 'tiled_reading']
  unit_tests += {name: {'sources': files(name + '.c'), 'needs': map_samples}}
endforeach

wrap_sdl = '-Wl,--wrap=SDL_GetRendererInfo,--wrap=SDL_CreateTexture'
small_textures = []
if cc.has_link_argument(wrap_sdl)
  small_textures = declare_dependency(compile_args: '-DWRAPS_SDL', link_args: wrap_sdl)
endif
unit_tests += {'map_painter': {'sources': files('painter.c'), 'needs': [map_samples, small_textures]}}
