workbench_sources = files(
  'dialogs.c',
  'history.c',
  'history_gif.c',
  'overlay.c',
  'sheet_edit.c',
  'sheet_fields.c',
  'sheet_panes.c',
  'sheet_text.c',
  'sheet_view.c',
  'sheet_view_draw.c',
  'tuning_panel.c',
  'ui.c',
)

workbench_needs = [game]
workbench = declare_dependency(
  link_with: static_library('workbench', workbench_sources, dependencies: workbench_needs),
  dependencies: workbench_needs,
)
