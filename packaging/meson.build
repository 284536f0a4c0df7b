# What a desktop needs beside the program and its data. scripts/package puts the same in the .deb.
share = get_option('datadir')
docs_folder = share / 'doc/gambol'

# With no default chosen, a file goes to the first entry by name. This one follows the editors':
# aseprite, libresprite and org.mapeditor.Tiled.
install_data('play-gambol.desktop', install_dir: share / 'applications')
install_data('gambol.xml', install_dir: share / 'mime/packages')
install_data(
  '../assets/icon.png',
  rename: 'gambol.png',
  install_dir: share / 'icons/hicolor/64x64/apps',
)
install_data('../README.md', install_dir: docs_folder)
install_subdir('../docs', install_dir: docs_folder)

if meson.can_run_host_binaries()
  custom_target(
    input: [gambol, 'gambol.6.in'],
    output: 'gambol.6',
    command: [find_program('write-manual-page'), '@INPUT@', get_option('prefix') / docs_folder],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man6',
  )
endif

# The desktop's indexes. Under DESTDIR, meson leaves them to the package manager.
import('gnome').post_install(
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
