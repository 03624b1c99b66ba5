#!/usr/bin/env bash
# Has MinGW's compiler read the sources that cannot be linked for Windows here: the importers, the
# window, sound, the command and the examples. It is given this machine's headers of the libraries.
set -euo pipefail
cd "$(dirname "$0")/../.."
headers=$(mktemp -d)
trap 'rm -r "$headers"' EXIT

for name in AL expat.h expat_external.h jansson.h jansson_config.h pcre2.h spng.h zconf.h zlib.h \
    zstd.h stb/stb_image.h stb/stb_vorbis.h freetype2/freetype freetype2/ft2build.h; do
    cp -rL "/usr/include/$name" "$headers"
done
cp /usr/include/SDL2/*.h "$headers"
# Debian's describes Linux.
cat >"$headers/SDL_config.h" <<END
#include "SDL_platform.h"
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STDARG_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define SDL_VIDEO_DRIVER_WINDOWS 1
END
touch "$headers/expat_config.h"

git ls-files -z 'src/import/*.c' 'src/platform/'{audio,gl,sdl}'/*.c' src/platform/ring.c 'cli/*.c' \
    'examples/*.c' ':!*/web_audio.c' |
    xargs -0 -n 8 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" x86_64-w64-mingw32-gcc -fsyntax-only \
        -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wno-float-conversion -Wshadow -Wformat=2 \
        -Werror -Iinclude -Isrc -isystem "$headers" -DHAVE_WINDOW -DASSETS='""' -DBUILD_FOLDER='""'
