foreach name : ['session', 'fitting', 'pacer', 'controls', 'scene']
  unit_tests += {name: {'sources': files(name + '.c', 'play.c'), 'needs': app}}
endforeach

from_outside = {'GAMBOL': gambol.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
foreach name : ['command_line', 'window', 'game']
  # Real keys keep real time, which another test beside them would disturb.
  test(
    name, find_program(name + '.py'),
    env: from_outside,
    depends: gambol,
    is_parallel: name == 'command_line',
    timeout: 300,
  )
endforeach

wrapped = ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc']
if cc.has_multi_link_arguments(wrapped)
  unit_tests += {
    'allocations': {
      'sources': files('allocations.c', 'crowd.c', 'play.c'),
      'needs': [app, declare_dependency(link_args: wrapped)],
    },
  }
endif
unit_tests += {'soak': {'sources': files('soak.c'), 'needs': app}}
