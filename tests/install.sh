#!/usr/bin/env bash
# Proves that each way of handing Gambol over stands alone, with two builds in all. A clone is built
# and installed, and gives the tarball; the tarball gives the .deb. The sources are then deleted,
# and each installation must win a level from another directory.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"

need build package inspect-packages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$* failed:"$'\n'"$(<"$scratch/log")"
}

# The working tree, committed or not, as a repository of its own.
publish() {
    quietly git init --bare gambol.git
    quietly git --git-dir=gambol.git --work-tree="$root" add --all
    quietly git --git-dir=gambol.git --work-tree="$root" commit --message="The working tree"
}

# These commands are the manual's, word for word.
install_from_clone() (
    quietly git clone "file://$scratch/gambol.git" clone
    cd clone
    quietly meson setup build
    quietly meson compile -C build
    quietly build/gambol --version
    quietly meson setup build --prefix ~/.local --reconfigure
    quietly meson install -C build --skip-subprojects
    quietly meson dist -C build --no-tests
    mkdir ../tarball
    tar -C ../tarball --strip-components=1 -xf build/meson-dist/gambol-*.tar.xz
)

unpack_package() {
    local package name
    package=$(tarball/scripts/package 2>log) || fail "scripts/package failed:"$'\n'"$(<log)"
    quietly lintian --fail-on error,warning "$package"
    for name in libpng16 libsdl2-mixer-2.0-0 fonts-dejavu-core; do
        [[ $(dpkg-deb --field "$package" Depends) == *"$name"* ]] || fail "the .deb lacks $name"
    done
    dpkg-deb --extract "$package" unpacked
    [[ -L unpacked/usr/share/gambol/font.ttf ]] || fail "the .deb holds a copy of the font"
}

# check_desktop PREFIX: the manual page, the icon, and which files the desktop entry is offered for.
check_desktop() {
    local share=$1/share page option entry file type
    page=$(man --warnings --local-file "$share"/man/man6/gambol.6* 2>log)
    [[ ! -s log ]] || fail "the manual page is faulty: $(<log)"
    for option in $("$1/bin/gambol" --help | grep -oE '^ +--[a-z-]+'); do
        [[ $page == *"$option"* ]] || fail "the manual page lacks $option"
    done
    quietly cmp "$root/assets/icon.png" "$share/icons/hicolor/64x64/apps/gambol.png"
    quietly test -f "$share/doc/gambol/docs/playing.md"
    quietly desktop-file-validate "$share/applications/play-gambol.desktop"

    quietly update-mime-database "$share/mime"
    entry=$(<"$share/applications/play-gambol.desktop")
    for file in a.tmx a.tmj a.ase a.aseprite a.sheet a.replay; do
        echo words >"$file"
        type=$(XDG_DATA_DIRS=$share gio info --attributes=standard::content-type "$file")
        [[ $entry == *"${type##* };"* ]] || fail "the desktop entry does not open $file"
    done
    [[ $entry != *image/png* ]] || fail "the desktop entry claims every PNG"
}

# check_game PREFIX
check_game() {
    local data=$1/share/gambol level
    ln -sf "$1/bin/gambol" gambol
    level=$(./gambol --list-levels | sed -n 1p)
    quietly ./gambol --headless --level "$level" --replay "$data/assets/levels/$level.replay" --trace -
    [[ $(tail -n 1 log) == *'"won":true'* ]] || fail "$1: the replay does not win $level"

    quietly ./gambol --headless --mode platformer --ticks 1 --screenshot plain.png
    quietly ./gambol --headless --mode platformer --ticks 1 --screenshot counter.png --fps
    ! cmp -s plain.png counter.png || fail "$1: --fps drew no text"

    # Were the data found anywhere else, the runs above would prove nothing.
    rm -rf "$data"
    ! ./gambol --list-levels &>/dev/null || fail "$1: the game ran without its installed data"
}

cd "$scratch"
unset "${!XDG_@}" "${!GIT_@}"
export HOME=$scratch/home
mkdir home
git config --global user.name Gambol
git config --global user.email tests@gambol.example

say "Building a clone"
publish
install_from_clone
say "Building the .deb from the clone's tarball"
unpack_package
rm -rf gambol.git clone tarball
mv home/.local "moved préfix"
[[ -z $(find "moved préfix" -type l) ]] || fail "the installation holds links, not copies"

for prefix in "$scratch/moved préfix" "$scratch/unpacked/usr"; do
    check_desktop "$prefix"
    check_game "$prefix"
done
echo "2 passed, 0 failed"
