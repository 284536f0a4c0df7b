art = declare_dependency(
  link_with: static_library(
    'art', 'art.c', 'aseprite_writer.c',
    dependencies: [support, formats],
    build_by_default: false,
  ),
  dependencies: formats,
)

unit_tests += {
  'sheet_pictures': {'sources': files('pictures.c'), 'needs': art},
  'sheet_atlases': {'sources': files('atlases.c'), 'needs': art},
  'sheet_aseprite': {'sources': files('aseprite.c'), 'needs': art},
  'sheet_headers': {'sources': files('headers.c'), 'needs': art},
  'sheet_file': {'sources': files('sheet_file.c'), 'needs': art},
  'sheet_damage': {'sources': files('damage.c'), 'needs': art},
  'sprite_painter': {'sources': files('painter.c'), 'needs': [art, render]},
}
