foreach name : ['corrections', 'feel', 'sharing', 'reloading', 'views']
  unit_tests += {name: {'sources': files(name + '.c', 'art.c', '../app/play.c'), 'needs': app}}
endforeach

test(
  'whole_job', find_program('whole_job.py'),
  env: from_outside + {'PYTHONPATH': meson.project_source_root() / 'tests/app'},
  depends: gambol,
  is_parallel: false,
  timeout: 300,
)
