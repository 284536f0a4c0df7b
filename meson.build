project(
  'gambol', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    # C23, by the name that meson 1.0 knows.
    'c_std=c2x',
    'buildtype=release',
    'warning_level=3',
    'default_library=static',
    # Where a wrap stands in for a system library, only its C library is wanted.
    'inih:with_INIReader=false',
    'inih:tests=false',
    'sdl2:test=false',
    'sdl2_image:test=false',
    'zstd:bin_programs=false',
    # Vorbis calls alloca, which strict C hides.
    'vorbis:c_std=gnu11',
  ],
)

# The installed program finds its data by a relative path, so an installation can be moved whole.
data_folder = get_option('datadir') / 'gambol'
bin_parts = (get_option('prefix') / get_option('bindir')).strip('/').split('/')
data_parts = (get_option('prefix') / data_folder).strip('/').split('/')
steps_up = []
steps_down = []
foreach depth : range(bin_parts.length() + data_parts.length())
  bin_part = bin_parts.get(depth, '')
  data_part = data_parts.get(depth, '')
  if bin_part != data_part or steps_up + steps_down != []
    steps_up += bin_part == '' ? [] : ['..']
    steps_down += data_part == '' ? [] : [data_part]
  endif
endforeach

cc = meson.get_compiler('c')
# Debian 12 itself offers no GCC 16, and its main suite no clang past 19.
if cc.version().version_compare({'gcc': '<16', 'clang': '<19'}.get(cc.get_id(), '<0'))
  error(
    'Gambol needs GCC 16 or clang 19, and this is @0@ @1@.'.format(cc.get_id(), cc.version()),
    'Name a newer compiler in CC, and set up a new build folder.',
  )
endif
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGAMBOL_VERSION="@0@"'.format(meson.project_version()),
  '-DGAMBOL_DATA_FROM_BIN="@0@"'.format('/'.join(steps_up + steps_down)),
  cc.get_supported_arguments(
    # Fused multiply-adds would make a replay depend on the compiler and the processor.
    '-ffp-contract=off',
    '-fno-math-errno',
    # Without this, GCC leaves the rest of a union such as (SDL_Event){.type = t} unset.
    '-fzero-init-padding-bits=unions',
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat=2',
    '-Wno-format-truncation',
  ),
  language: 'c',
)

# The game is optimised across files as it is linked. That takes seconds, so its objects also hold
# plain code, with which the many tests are linked.
plain_linking = []
if cc.get_id() == 'gcc' and get_option('optimization') == '3' and cc.has_link_argument('-flto=auto')
  add_project_arguments('-flto=auto', '-ffat-lto-objects', language: 'c')
  add_project_link_arguments('-flto=auto', language: 'c')
  plain_linking = ['-fno-lto']
endif

headers = include_directories('include')
maths = cc.find_library('m', required: false)
sdl = dependency('sdl2', version: '>=2.26', include_type: 'system')
sdl_image = dependency('SDL2_image', include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', include_type: 'system')
sdl_mixer = dependency('SDL2_mixer', include_type: 'system')
png = dependency('libpng', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
expat = dependency('expat', include_type: 'system')
inih = dependency('inih', include_type: 'system')
deflate = dependency('libdeflate', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
cgif = dependency('cgif', include_type: 'system')

# The built program finds assets/ and font.ttf beside itself. The assets are linked, not copied,
# so that an edit shows at once; a meson.build among them would make build/assets a real folder.
run_command(
  'ln', '-sfn', meson.current_source_dir() / 'assets', meson.current_build_dir() / 'assets',
  check: true,
)
install_subdir('assets', install_dir: data_folder)

font = get_option('font')
fc_match = find_program('fc-match', required: false, native: true)
if font == '' and fc_match.found()
  font = run_command(fc_match, '--format=%{file}', 'DejaVu Sans', check: false).stdout()
endif
if font == ''
  error('No font was found. Install fontconfig and DejaVu Sans, or name one with -Dfont=FILE.')
endif
configure_file(
  input: font,
  output: 'font.ttf',
  command: ['install', '-m', '644', '@INPUT@', '@OUTPUT@'],
  install_dir: data_folder,
)

subdir('src')
gambol = executable('gambol', 'src/app/main.c', dependencies: app, install: true)
subdir('packaging')
subdir('tests')
subdir('bench')
