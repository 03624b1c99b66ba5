#!/bin/sh
# Usage: count-instructions.sh BENCH [--record]
# Counts the instructions of a frame with callgrind, and fails if a scene takes a tenth more than
# bench/instructions.txt says. --record writes that file instead. The counts are for x86-64 and
# Debian 12's gcc.
set -eu

bench=${1:?usage: $0 BENCH [--record]}
baseline=$(dirname "$0")/../bench/instructions.txt
frames=60
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

status=0
while read -r scene height before; do
    PLAYFIELD_SIMD=avx2 valgrind --quiet --tool=callgrind --toggle-collect=play_frames \
        --callgrind-out-file="$work/profile" \
        "$bench" render --scene="$scene" --height="$height" --frames=$frames
    now=$(($(sed -n 's/^totals: //p' "$work/profile") / frames))
    echo "$scene $height $now" >>"$work/counts"
    echo "$scene at $height: $now instructions a frame, against $before"
    if [ "$now" -eq 0 ] || [ $((10 * now)) -gt $((11 * before)) ]; then
        status=1
    fi
done <"$baseline"

if [ "${2:-}" = --record ]; then
    cp "$work/counts" "$baseline"
elif [ $status != 0 ]; then
    echo "A scene takes over a tenth more instructions than it did, or was not counted." >&2
    exit 1
fi
