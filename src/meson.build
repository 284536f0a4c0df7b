# Each part may use only those above it.
subdir('base')
subdir('sim')
subdir('formats')
subdir('render')
subdir('game')
subdir('workbench')
subdir('app')
