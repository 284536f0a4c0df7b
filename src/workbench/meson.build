workbench_sources = files(
  'overlay.c',
)

workbench_needs = [game]
workbench = declare_dependency(
  link_with: static_library('workbench', workbench_sources, dependencies: workbench_needs),
  dependencies: workbench_needs,
)
