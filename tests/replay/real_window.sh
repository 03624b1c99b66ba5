#!/usr/bin/env bash
# Plays examples in a real window while they record, and replays them with and without one.
# Usage: tests/replay/real_window.sh BUILD_DIR
set -euo pipefail

examples=$(realpath "${1:?usage: $0 BUILD_DIR}/examples")
# shellcheck source=tests/window/own_display.sh
source "$(dirname "$0")/../window/own_display.sh"
# The system's D-Bus and OpenGL libraries leak, which would fail a sanitized build.
export LSAN_OPTIONS=detect_leaks=0

has_focus() {
    window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null) &&
        [[ $(xdotool getactivewindow 2>/dev/null) == "$window" ]]
}

# record EXAMPLE TITLE
record() {
    example=$examples/$1
    "$example" --record run.replay --screenshot live.png --hash >live.txt &
    game=$!
    eventually "the window opens" has_focus "$2"
}

# act LINE COMMAND...: has xdotool do it, and waits until a tick has had it.
act() {
    xdotool "${@:2}"
    eventually "the recording has \"$1\"" grep -q "^$1" run.replay
}

last_tick() {
    awk '$1 == "tick" { tick = $2 } END { print tick + 0 }' run.replay
}

is_past() {
    (($(last_tick) > $1))
}

let_time_pass() {
    eventually "ticks run" is_past "$(last_tick)"
}

stop_and_replay() {
    xdotool key alt+F4
    wait "$game" || fail "the game exited with $?"
    for flags in "--headless --verify" "$@"; do
        # shellcheck disable=SC2086 # there may be several
        "$example" --replay run.replay --screenshot again.png --hash $flags >again.txt 2>log.txt ||
            fail "the replay failed: $(<log.txt)"
        ! grep "playfield: warning: run.replay" log.txt || fail "the replay strayed ($flags)"
        cmp live.txt again.txt || fail "the hashes differ ($flags)"
        cmp live.png again.png || fail "the pictures differ ($flags)"
    done
    "$example" --headless --ticks "$(last_tick)" --screenshot idle.png
    ! cmp -s live.png idle.png || fail "the input changed nothing"
}

start_display

record input Input
act "key_down key=right" keydown Right
act "mouse_down" mousemove --window "$window" 301 200 mousedown 1
act "key_up key=enter" key Return
act "key_up key=j" key j
act "mouse_up" mouseup 1
act "key_up key=right" key j keyup Right
stop_and_replay ""

record hop Hop
act "key_down key=right" keydown Right
let_time_pass
act "key_down key=space" keydown space
let_time_pass
act "key_up key=right" keyup space keyup Right
stop_and_replay

record rewind Rewind
let_time_pass
act "key_down key=space" keydown space
let_time_pass
act "key_up key=space" keyup space
stop_and_replay
echo "real_window: the replays passed"
