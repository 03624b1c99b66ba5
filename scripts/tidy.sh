#!/usr/bin/env bash
# Usage: tidy.sh [--all]
# Runs clang-tidy on every C file but the browser's, which tests/web/lint does with its headers.
# Without --all, the analyser follows each function a tenth as far, which saves most of the time.
set -euo pipefail
cd "$(dirname "$0")/.."

depth=(-Xclang -analyzer-config -Xclang max-nodes=22500)
[[ ${1:-} != --all ]] || depth=()

cmake --preset clang >/dev/null
git ls-files -z '*.c' ':!*/web/*' ':!*/web_audio.c' |
    xargs -0 -n 4 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy -p build/clang --quiet "${depth[@]/#/--extra-arg=}" 2>&1 |
    sed '/warnings\? generated/d'
