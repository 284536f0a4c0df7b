base_sources = files(
  'array.c',
  'error.c',
  'file.c',
  'ranking.c',
  'system.c',
  'text.c',
  'text_values.c',
)

base_needs = [declare_dependency(include_directories: headers), maths]
base = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_needs),
  dependencies: base_needs,
)
