unit_tests += {'levels': {'sources': files('levels.c', '../app/play.c'), 'needs': app}}
