#!/usr/bin/env bash
# Proves that an installation stands alone. A copy of the checkout is built, installed and deleted;
# the installation is moved, and must then draw the game and its text from another directory.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "tests/install.sh: $*" >&2
    exit 1
}

quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$* failed:"$'\n'"$(<"$scratch/log")"
}

screenshot() {
    ./gambol --headless --mode platformer --ticks 1 --screenshot "$@"
}

cd "$scratch"
mkdir checkout elsewhere
tar -C "$root" --exclude='./build*' --exclude=./.git -cf - . | tar -C checkout -xf -
quietly meson setup checkout/build checkout --prefix "$scratch/prefix" -Dtests=disabled
quietly meson install -C checkout/build
rm -rf checkout
mv prefix "moved préfix"
data="$scratch/moved préfix/share/gambol"
[[ -z $(find "$data" -type l) ]] || fail "the installed data holds links, not copies"

cd elsewhere
ln -s "$scratch/moved préfix/bin/gambol" gambol
quietly screenshot plain.png
quietly screenshot counter.png --fps
[[ -s plain.png && -s counter.png ]] || fail "no screenshot was written"
! cmp -s plain.png counter.png || fail "--fps drew no text"

# Were the data found anywhere else, the runs above would prove nothing.
rm -rf "$data"
! screenshot bare.png --fps 2>/dev/null || fail "the game ran without its installed data"

echo "1 passed, 0 failed"
