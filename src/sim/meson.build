sim_sources = files(
  'cells.c',
  'collision.c',
  'pose.c',
  'shape.c',
  'terrain.c',
  'world.c',
)

sim_needs = [base]
sim = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_needs),
  dependencies: sim_needs,
)
