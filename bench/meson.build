benchmark(
  'maps',
  executable(
    'bench_maps', 'maps.c', 'map_frames.c', 'map_recipes.c', '../tests/maps/encode.c',
    include_directories: '../tests/maps',
    dependencies: render,
    build_by_default: false,
  ),
  args: [meson.current_build_dir() / 'maps', meson.project_source_root() / 'assets'],
  timeout: 600,
)
benchmark(
  'sheets',
  executable(
    'bench_sheets', 'sheets.c', 'sheet_art.c', '../tests/sheets/aseprite_writer.c',
    include_directories: '../tests/sheets',
    dependencies: formats,
    build_by_default: false,
  ),
  args: ['--generate', meson.current_build_dir() / 'sheets'],
  timeout: 600,
)
foreach name, more_arguments : {'play': [], 'views': [font]}
  benchmark(
    name,
    executable(
      'bench_' + name, name + '.c', '../tests/app/crowd.c', '../tests/support/dice.c',
      include_directories: ['../src', '../tests/app', '../tests/support'],
      dependencies: app,
      build_by_default: false,
    ),
    args: [meson.current_build_dir() / name, meson.project_source_root() / 'assets', more_arguments],
    timeout: 600,
  )
endforeach
