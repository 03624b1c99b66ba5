#!/usr/bin/env bash
# Runs a test on a display of its own, which has no window manager. Without Xvfb it is skipped.
# Usage: tests/gl/on_display.sh PROGRAM
set -euo pipefail

command -v Xvfb >/dev/null || exit 77
program=$(realpath "$1")
suppressions=$(realpath "$(dirname "$0")/mesa.supp")
# shellcheck source=tests/window/own_display.sh
source "$(dirname "$0")/../window/own_display.sh"
start_bare_display
# The system's libraries leak; the tests count their own blocks. And llvmpipe keeps to the thread
# that calls it, so that one window's work is not queued behind another's.
TSAN_OPTIONS="suppressions=\"$suppressions\" ${TSAN_OPTIONS:-}" \
    LSAN_OPTIONS=detect_leaks=0 LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=0 MESA_SHADER_CACHE_DIR=$PWD \
    "$program" "${@:2}"
