#!/bin/sh
# Usage: check.sh [--all]
# Builds a game for the browser, plays it in headless Chromium, and checks its picture and a save
# against the native one in build/. Then it runs the linters. --all adds every other test here.
# The screenshots are left in build/web.
set -eu
cd "$(dirname "$0")/../.."
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

case $* in
'') native='playfield_cli saves' pages=saves_web tests=test_quick.py ;;
--all) native=all pages=all tests='test_*.py' ;;
*) echo "Usage: $0 [--all]" >&2 && exit 2 ;;
esac
sh scripts/dependencies.sh default web web-checks

# Shows what a command printed only if it fails.
quietly() {
    output=$("$@" 2>&1) || { echo "$output" >&2 && exit 1; }
}

[ -f build/CMakeCache.txt ] || quietly cmake --preset default
# shellcheck disable=SC2086 # one word for each target
quietly cmake --build build --parallel "$jobs" --target $native
quietly emcmake cmake -S tests/web -B build/web -DCMAKE_BUILD_TYPE=Release \
    "-DPLAYFIELD_COMMAND=$PWD/build/playfield"
quietly cmake --build build/web --parallel "$jobs" --target "$pages"

# Debian's modules are seen only by Debian's own Python.
"${PYTHON:-/usr/bin/python3}" -B -m unittest discover --start-directory tests/web --pattern "$tests"
tests/web/lint/check.sh
