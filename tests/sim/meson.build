foreach name : ['classic', 'jumping', 'ground', 'platforms', 'from_above', 'camera', 'pieces']
  unit_tests += {name: {'sources': files(name + '.c', 'rig.c'), 'needs': formats}}
endforeach
unit_tests += {'cells': {'sources': files('cells.c'), 'needs': sim}}
unit_tests += {'terrain': {'sources': files('terrain.c'), 'needs': sim}}
unit_tests += {'random_play': {'sources': files('random_play.c', 'wander.c'), 'needs': sim}}

print_hashes = executable(
  'print_hashes', 'print_hashes.c', 'wander.c',
  dependencies: [support, sim],
  build_by_default: false,
)
test('compilers', find_program('compilers.sh'), args: print_hashes, timeout: 300)
