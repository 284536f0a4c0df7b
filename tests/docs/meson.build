test('manual', find_program('manual.py'), env: from_outside, depends: gambol, timeout: 300)
test('architecture', find_program('architecture.py'), env: from_outside)
