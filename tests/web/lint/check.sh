#!/bin/sh
# Lints the browser's JavaScript and Python, checks the types of the page's scripts, and tidies the
# C that only Emscripten compiles.
set -eu
cd "$(dirname "$0")/../../.."
sh scripts/dependencies.sh web web-checks web-lint

tools=build/web/lint
if ! cmp -s tests/web/lint/package-lock.json $tools/installed.json; then
    mkdir -p $tools
    cp tests/web/lint/package*.json $tools
    (cd $tools && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null)
    cp $tools/package-lock.json $tools/installed.json
fi
cp tests/web/lint/eslint.config.mjs $tools
$tools/node_modules/.bin/eslint --config $tools/eslint.config.mjs cmake/web/*.js tests/web/*.js
tsc --project tests/web/lint

# Debian's modules are seen only by Debian's own Python.
"${PYTHON:-/usr/bin/python3}" -B -m flake8 --max-line-length=100 tests/web

clang-tidy --quiet src/platform/web/*.c src/platform/audio/web_audio.c src/render/kernels/wasm.c \
    tests/web/probe/main.c -- -std=c11 -Iinclude -Isrc -D_DEFAULT_SOURCE -DASSETS='""' -msimd128 \
    --target=wasm32-unknown-emscripten "--sysroot=$(em-config CACHE)/sysroot"
