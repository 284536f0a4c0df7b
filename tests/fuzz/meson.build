unit_tests += {'findings': {'sources': files('findings.c', '../app/play.c'), 'needs': game}}

if not get_option('fuzz')
  subdir_done()
endif

executable(
  'fuzz', 'exercise.c', 'mutator.c', 'shortcuts.c', 'targets.c', 'yard.c',
  dependencies: [support, game],
  link_args: [
    '-fsanitize=fuzzer',
    '-Wl,--wrap=stat64,--wrap=scandir64',
    '-Wl,--wrap=sheet_load,--wrap=sheet_free,--wrap=fsync',
  ],
  build_by_default: false,
)
executable('aseprite_seeds', 'aseprite_seeds.c', dependencies: [support, art], build_by_default: false)
executable('picture_seeds', 'picture_seeds.c', dependencies: [support, formats], build_by_default: false)
