failing_calls = declare_dependency(link_args: '-Wl,--wrap=fsync,--wrap=fclose,--wrap=rename')

# A locale with a decimal comma, where the C library's sources for one are installed.
localedef = find_program('localedef', required: false)
german = []
if localedef.found() and import('fs').is_file('/usr/share/i18n/locales/de_DE')
  german = custom_target(
    output: 'de_DE',
    command: [localedef, '-i', 'de_DE', '-f', 'ISO-8859-1', '@OUTPUT@'],
  )
endif
locales = declare_dependency(compile_args: '-DLOCALES="@0@"'.format(meson.current_build_dir()))

unit_tests += {
  'menus': {'sources': files('menus.c', 'rig.c'), 'needs': game},
  'screens': {'sources': files('rig.c', 'screens.c'), 'needs': game},
  'saving': {
    'sources': files('rig.c', 'saving.c'),
    'needs': [game, failing_calls, locales],
    'runs': german,
  },
  'sound': {'sources': files('sound.c'), 'needs': game},
}

# The committed sounds must be the ones that their program makes.
test('sounds_made', find_program('../../scripts/make-sounds'), args: '--check', timeout: 300)
