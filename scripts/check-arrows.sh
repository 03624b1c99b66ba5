#!/bin/sh
# Checks which folder may include what, as docs/architecture.md lays down. Run it from the root.
# The command, examples, games and benchmarks have no include path to src/, so the compiler keeps
# them to the public API unless they climb out of their folder.
set -eu

standard='ctype|errno|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
standard="<($standard)\\.h>"
public='<playfield/[a-z_]+\.h>'
system='<(dirent|fcntl|mach-o/dyld|process|pthread|shellapi|signal|unistd|windows|sys/mman|sys/stat)\.h>'
library='<([^/>]+|(sys|X11|AL|chipmunk|emscripten)/[^>]+)>'
status=0

# Usage: allow FOLDER PATTERN. Every include under the folder must match, and have no "..".
allow() {
    includes=$(grep -rnE --include='*.[ch]' '^[[:space:]]*#[[:space:]]*include' "$1")
    strays=$(
        printf '%s\n' "$includes" | grep -vE "include[[:space:]]*($2)" || true
        printf '%s\n' "$includes" | grep -E 'include.*\.\./' || true
    )
    if [ -n "$strays" ]; then
        printf '%s may not include:\n%s\n' "$1" "$strays" >&2
        status=1
    fi
}

allow include/playfield "$standard|\"[a-z_]+\\.h\""
allow src/base "$standard|$public|$system|\"base/"
allow src/content "$standard|$public|\"(base|content)/"
allow src/render "$standard|$public|<([a-z]+intrin|arm_neon|wasm_simd128|sys/auxv)\\.h>|\"(base|content|render)/"
allow src/input "$standard|$public|\"(base|content|render|input)/"
allow src/stage "$standard|$public|\"(base|content|render|input|stage)/"
allow src/game "$standard|$public|\"(base|content|render|input|stage|game)/"
allow src/import "$library|<freetype/[a-z]+\\.h>|$public|\"(base|content|import)/"
allow src/platform "$library|$public|\"(base|platform)/"
for folder in cli examples games bench; do
    allow "$folder" "$library|$public|\""
done
if grep -nE '/src\b' cli/CMakeLists.txt examples/CMakeLists.txt games/CMakeLists.txt bench/CMakeLists.txt >&2; then
    echo "Only the library and its tests may see src/." >&2
    status=1
fi

exit $status
