# shellcheck shell=bash
# What the commands in scripts/ and .ci/run share: the packages that each needs,
# installing them, and keeping a build folder up to date. The caller sets $root, the top of the
# checkout. Nothing here changes the working directory, and only test results go to standard output.

: "${root:?}"

has() {
    command -v "$1" >/dev/null
}

# Debian 12's own gcc is too old for Gambol. Where it has not been replaced, the newest clang of
# Debian's main suite stands in.
if [[ -z ${CC:-} ]] && has apt-get && ! (($(cc -dumpversion 2>/dev/null | cut -d. -f1) + 0 >= 16)); then
    export CC=clang-19
fi

# The packages for each purpose, by their Debian names.
packages_to() {
    case $1 in
    build)
        [[ ${CC:-} != clang-19 ]] || printf 'clang-19 '
        echo make libc6-dev meson ninja-build pkg-config fontconfig fonts-dejavu-core \
            libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libpng-dev \
            libjansson-dev libexpat1-dev libinih-dev libdeflate-dev zlib1g-dev libzstd-dev libcgif-dev
        ;;
    test) echo libcmocka-dev xvfb xauth xdotool x11-xkb-utils libgl1-mesa-dri clang-19 python3-pil ;;
    lint)
        echo git libcmocka-dev clang-format-22 clang-tidy-22 flake8 mypy python3-typeshed shellcheck
        ;;
    sanitize) echo clang-22 libclang-rt-22-dev llvm-22 ;;
    package) echo git dpkg-dev debhelper ;;
    inspect-packages) echo lintian desktop-file-utils shared-mime-info libglib2.0-bin man-db xz-utils ;;
    esac
}

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# Prints those of the named packages that are not wholly installed.
missing_packages() {
    local states package
    states=$(dpkg-query --show --showformat=' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || true
    for package; do
        [[ $states == *" $package=installed "* ]] || printf '%s ' "$package"
    done
}

install_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    local by_hand="As root, run: apt-get update && apt-get install $*"
    [[ $* != *-22* ]] || by_hand+=$'\n'"On Debian 12, clang 22 needs bookworm-security in apt's sources."
    say "Installing: $*"
    if ((EUID != 0)); then
        { has sudo && sudo true; } || fail "That needs root, and sudo did not give it. $by_hand"
        as_root=(sudo "${as_root[@]}")
    fi
    # An interrupted installation must be finished before apt will start another. Neither that nor
    # one unreachable source need stop this one, which reports for itself what it cannot do.
    "${as_root[@]}" dpkg --configure --pending || true
    "${as_root[@]}" apt-get -q update || true
    "${as_root[@]}" apt-get -q install --yes --no-install-recommends --fix-broken --no-remove \
        -o DPkg::Lock::Timeout=120 "$@" || fail "The packages could not be installed. $by_hand"
}

# need PURPOSE...: installs what is missing. Without apt, the list is kept for name_needs.
needs=()
need() {
    local purpose packages missing
    for purpose; do
        read -ra packages <<<"$(packages_to "$purpose")"
        needs+=("${packages[@]}")
    done
    has apt-get || return 0
    read -ra missing <<<"$(missing_packages "${needs[@]}")"
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}" </dev/null >&2
}

name_needs() {
    has apt-get || say "Install this system's counterparts of these Debian packages: ${needs[*]}"
}

# configure FOLDER [OPTION...]: sets a build folder up, unless that was done here with these options.
# The stamp is written last, so a set-up that was cut short, or moved with the checkout, is redone.
configure() {
    local folder=$root/$1
    shift
    local stamp=$folder/configured-for wanted="$root: $*"
    if [[ -f $folder/build.ninja && -f $stamp && $(<"$stamp") == "$wanted"* ]]; then
        return
    fi
    name_needs
    has meson || fail "meson is not installed."
    rm -f "$stamp"
    # Reconfiguring keeps the options that someone chose by hand.
    if ! [[ -f $folder/build.ninja ]] || ! meson setup --reconfigure "$@" "$folder" "$root"; then
        rm -rf "$folder/meson-private" "$folder/build.ninja"
        meson setup "$@" "$folder" "$root" || fail "The build could not be set up; see above."
    fi
    printf '%s\n' "$wanted" >"$stamp"
} </dev/null >&2

# compile FOLDER [TARGET...]: silent when there is nothing to do.
compile() {
    local folder=$root/$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] ||
        ninja -C "$folder" "$@" || fail "The build failed; see above."
} </dev/null >&2

# run_tests FOLDER [NAME...]: the tests start a display of their own, and never see the user's.
run_tests() {
    local folder=$root/$1 status=0
    shift
    local log=$folder/meson-logs/testlog.json
    rm -f "$log"
    env -u DISPLAY -u WAYLAND_DISPLAY \
        meson test -C "$folder" --suite gambol --print-errorlogs "$@" || status=$?
    if [[ -f $log ]]; then
        awk '/"result": "OK"/ { passed++; next }
             /"result": "SKIP"/ { skipped++; next }
             { failed++ }
             END { printf "%d passed, %d failed%s\n", passed, failed,
                          skipped ? ", " skipped " skipped" : "" }' "$log"
    fi
    return "$status"
}
