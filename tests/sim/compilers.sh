#!/bin/sh
# Over a million random ticks give the same states, bit for bit, whichever compiler built the
# simulation and however hard it optimised. Usage: compilers.sh PRINT_HASHES
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
gcc_version=$(gcc -dumpversion) || exit 77
[ "${gcc_version%%.*}" -ge 16 ] && command -v clang-19 >/dev/null || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1" >"$scratch/wanted"
test -s "$scratch/wanted"
for compiler in "gcc -O1" "clang-19 -O3 -march=native"; do
    $compiler -std=c23 -D_GNU_SOURCE -ffp-contract=off -I"$root/include" -I"$root/tests/support" \
        "$root"/src/sim/*.c "$root/src/base/array.c" "$root/tests/support/dice.c" \
        "$root/tests/sim/wander.c" "$root/tests/sim/print_hashes.c" -lm -o "$scratch/program"
    "$scratch/program" | diff "$scratch/wanted" -
done
