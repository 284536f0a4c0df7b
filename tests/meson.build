cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

support = declare_dependency(
  link_with: static_library(
    'support', 'support/dice.c', 'support/support.c',
    dependencies: [base, cmocka],
    build_by_default: false,
  ),
  include_directories: ['support', '../src'],
  compile_args: [
    '-DASSETS="@0@"'.format(meson.project_source_root() / 'assets'),
    '-DFONT="@0@"'.format(font),
  ],
  link_args: plain_linking,
  dependencies: [base, cmocka],
)

# Each folder adds its programs to this table: name: {sources, needs (dependencies), runs (programs)}.
unit_tests = {}
subdir('base')
subdir('sim')
subdir('sheets')
subdir('maps')
subdir('game')
subdir('app')
subdir('levels')
subdir('workbench')
subdir('docs')
subdir('fuzz')

foreach name, parts : unit_tests
  program = executable(
    'test_' + name, parts['sources'],
    dependencies: [support, parts['needs']],
    build_by_default: false,
  )
  test(name, program, depends: parts.get('runs', []), timeout: 300)
endforeach

# The committed pictures must be the ones that their program draws.
test('art', find_program('../scripts/draw-art'), args: '--check', timeout: 300)
