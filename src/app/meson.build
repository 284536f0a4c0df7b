app_sources = files(
  'app.c',
  'batch.c',
  'bench.c',
  'bench_arrivals.c',
  'bench_share.c',
  'bench_work.c',
  'controls.c',
  'display.c',
  'errand.c',
  'events.c',
  'game.c',
  'launch.c',
  'loop.c',
  'notices.c',
  'options.c',
  'pacer.c',
  'platform.c',
  'reloader.c',
  'screen.c',
  'watcher.c',
)

app_needs = [workbench]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
