foreach name : ['corrections', 'feel', 'sharing', 'reloading', 'views']
  unit_tests += {name: {'sources': files(name + '.c', 'art.c', '../app/play.c'), 'needs': app}}
endforeach

# This file comes first on the link line, so it stands in for the library's own.
portable = declare_dependency(
  sources: files('../../src/base/system.c'),
  compile_args: '-DGAMBOL_PORTABLE',
)
foreach name : ['reloading', 'views']
  unit_tests += {
    'portable_' + name: {'sources': unit_tests[name]['sources'], 'needs': [portable, app]},
  }
endforeach

test(
  'whole_job', find_program('whole_job.py'),
  env: from_outside + {'PYTHONPATH': meson.project_source_root() / 'tests/app'},
  depends: gambol,
  is_parallel: false,
  timeout: 300,
)
