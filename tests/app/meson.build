foreach name : ['session', 'pacer', 'controls', 'scene']
  unit_tests += {name: {'sources': files(name + '.c', 'play.c'), 'needs': app}}
endforeach

from_outside = {'GAMBOL': gambol.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
foreach name : ['command_line', 'window']
  test(name, find_program(name + '.py'), env: from_outside, depends: gambol, timeout: 300)
endforeach
