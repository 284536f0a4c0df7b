project(
  'gambol', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'default_library=static'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGAMBOL_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    # Fused multiply-adds would make a replay depend on the compiler and the processor.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat=2',
    '-Wno-format-truncation',
  ),
  language: 'c',
)

headers = include_directories('include')
maths = cc.find_library('m', required: false)
sdl = dependency('sdl2', version: '>=2.26', include_type: 'system')
sdl_image = dependency('SDL2_image', include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', include_type: 'system')
png = dependency('libpng', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
expat = dependency('expat', include_type: 'system')
inih = dependency('inih', include_type: 'system')
deflate = dependency('libdeflate', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')

subdir('src')
subdir('tests')
