sim_sources = files(
  'actor.c',
  'animation.c',
  'body.c',
  'camera.c',
  'cells.c',
  'collision.c',
  'crates.c',
  'creatures.c',
  'effects.c',
  'footing.c',
  'grid.c',
  'input.c',
  'ladder.c',
  'params.c',
  'place.c',
  'platformer.c',
  'play.c',
  'player.c',
  'pose.c',
  'ride.c',
  'shape.c',
  'sim.c',
  'stage.c',
  'terrain.c',
  'top_down.c',
  'world.c',
)

sim_needs = [base]
sim = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_needs),
  dependencies: sim_needs,
)
