#!/usr/bin/env bash
# Usage: run.sh [SECONDS [TARGET]...]
# Fuzzes each reader for that long, going on from what earlier runs left in build/fuzz/corpus. With
# no time it makes a short pass from a fixed seed. An input that fails is left in build/fuzz/found.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
work=$root/build/fuzz

sh scripts/dependencies.sh default test checks
cmake --preset fuzz >/dev/null
cmake --build "$work" --parallel "$jobs" --target fuzzer sow >/dev/null

if [[ ! -f $work/words ]]; then
    [[ -x build/tests/import_layers ]] || make test >/dev/null
    mkdir -p "$work/seeds" "$work/found"
    FUZZ_SEEDS=$work/seeds ctest --test-dir build --parallel "$jobs" --quiet \
        --tests-regex '^(import_|text_fonts|sound_files|saves_|input_bindings|replay_playback)'
    cp tests/ordinary/files/* tests/sound/files/short.ogg tests/sound/files/coded/*-adpcm.wav \
        games/beacon/assets/sprites/{panel,lever,gull}.aseprite examples/hop/demo.replay "$work/seeds"
    (cd "$work/seeds" && ../tests/sow)
    grep -rohE '"[A-Za-z_]{2,}"' src/import src/input src/game/replay_file.c | sort -u >"$work/words"
fi

fuzz() {
    local corpus=$work/corpus/$1 log=$work/$1.log length=(-max_total_time="$seconds")
    if ((!seconds)); then
        corpus=$work/short/$1
        length=(-seed=1 -runs=12000)
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus"
    if ! FUZZ_TARGET=$1 "$work/tests/fuzzer" "${length[@]}" -max_len=16384 -timeout=20 \
        -malloc_limit_mb=256 -dict="$work/words" -artifact_prefix="$work/found/$1-" \
        "$corpus" "$work/seeds" 2>"$log"; then
        grep -v '^#[0-9]' "$log" | tail -n 60
        return 1
    fi
    echo "$1: $(grep -o 'cov: [0-9]*' "$log" | tail -n 1), $(tail -n 1 "$log")"
}

seconds=${1:-0}
export -f fuzz
export work seconds
names=${*:2}
# shellcheck disable=SC2016 # the inner shell expands it
xargs -n 1 -P "$jobs" bash -c 'fuzz "$1"' - <<<"${names:-$("$work/tests/fuzzer")}"
