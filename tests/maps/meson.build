unit_tests += {
  'plain_look': {'sources': files('plain_look.c'), 'needs': formats},
}
