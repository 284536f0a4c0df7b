unit_tests += {
  'text': {'sources': files('text.c'), 'needs': base},
  'ranking': {'sources': files('ranking.c'), 'needs': base},
  'picture': {'sources': files('picture.c'), 'needs': formats},
  'allowance': {'sources': files('allowance.c'), 'needs': formats},
  'padding': {'sources': files('padding.c', '../maps/encode.c'), 'needs': formats},
  'xml_file': {'sources': files('xml_file.c'), 'needs': formats},
}
