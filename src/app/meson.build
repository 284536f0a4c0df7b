app_sources = files(
  'batch.c',
  'controls.c',
  'display.c',
  'events.c',
  'loop.c',
  'notices.c',
  'options.c',
  'pacer.c',
  'platform.c',
  'screen.c',
)

app_needs = [workbench]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
