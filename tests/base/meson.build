unit_tests += {
  'text': {'sources': files('text.c'), 'needs': base},
  'picture': {'sources': files('picture.c'), 'needs': formats},
}
