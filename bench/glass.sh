#!/usr/bin/env bash
# Times the games in a real window under Xvfb, playing and paused, in processor time.
# Usage: bench/glass.sh BUILD_DIR
set -euo pipefail

programs=$(realpath "${1:?usage: $0 BUILD_DIR}/games")
sources=$(realpath "$(dirname "$0")/../games")
# shellcheck source=tests/window/own_display.sh
source "$(dirname "$0")/../tests/window/own_display.sh"
export ALSOFT_DRIVERS=null # mixes in real time, with no sound card

nanoseconds() {
    awk '{ sum += $1 } END { printf "%.0f\n", sum }' "$@"
}

# So far, by the main thread, all threads and the X server.
time_used() {
    nanoseconds /proc/"$game"/task/"$game"/schedstat
    nanoseconds /proc/"$game"/task/*/schedstat
    nanoseconds /proc/"$server"/schedstat
}

# measure WHAT SECONDS: prints the milliseconds used in each sixtieth of a second.
measure() {
    local before after
    mapfile -t before < <(time_used)
    sleep "$2"
    mapfile -t after < <(time_used)
    printf '%-16s' "$1"
    for i in 0 1 2; do
        awk "BEGIN { printf \"%14.3f\", (${after[i]} - ${before[i]}) / 1e6 / 60 / $2 }"
    done
    echo
}

# open_game NAME FLAG...
open_game() {
    "$programs/$1" --saves "saves-$1" "${@:2}" &
    game=$!
    eventually "the window opens" xdotool search --onlyvisible --pid "$game" >/dev/null
}

close_game() {
    kill "$game"
    wait "$game" || true
}

start_display
server=$(jobs -p | head -n 1)
printf '%-16s%14s%14s%14s\n' "ms a frame" "main thread" "all threads" "X server"
for name in beacon firefly; do
    open_game $name --replay "$sources/$name/ending.replay"
    sleep 15 # past the menus
    measure "$name playing" 45
    close_game

    open_game $name
    for key in Return Escape; do
        sleep 3
        xdotool key $key
    done
    sleep 3
    measure "$name paused" 10
    close_game
done
