#!/usr/bin/env bash
# Plays hop's replay in each build, on each set of kernels, and in a window. All must end with the
# same hash and the same picture.
# Usage: tests/replay/same_game.sh BUILD_DIR...
set -euo pipefail

replay=$(realpath "$(dirname "$0")/../../examples/hop/demo.replay")
mapfile -t builds < <(realpath "${@:?usage: $0 BUILD_DIR...}")
# shellcheck source=tests/window/own_display.sh
source "$(dirname "$0")/../window/own_display.sh"

kernels=(scalar)
for set in sse2 avx2; do
    if grep -qw $set /proc/cpuinfo; then
        kernels+=("$set")
    fi
done

# play BUILD_DIR FLAG...
play() {
    "$1/examples/hop" --replay "$replay" --screenshot this.png --hash "${@:2}" >this.txt
    [[ -e first.txt ]] || { cp this.txt first.txt && cp this.png first.png; }
    cmp first.txt this.txt || fail "another hash: $* ${PLAYFIELD_SIMD:-}"
    cmp first.png this.png || fail "another picture: $* ${PLAYFIELD_SIMD:-}"
    rm this.txt this.png
}

for build in "${builds[@]}"; do
    for set in "${kernels[@]}"; do
        PLAYFIELD_SIMD=$set play "$build" --headless
    done
done
start_display
play "${builds[0]}"
echo "same_game: ${#builds[@]} builds on ${kernels[*]} gave $(<first.txt)"
