unit_tests += {
  'plain_look': {'sources': files('plain_look.c'), 'needs': formats},
}
unit_tests += {'plain': {'sources': files('plain.c'), 'needs': formats}}
