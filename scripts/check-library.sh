#!/bin/sh
# Usage: check-library.sh LIBRARY.a
# Checks that the library has no mutable globals and no stray names, never ends the program, and
# has no call that the random test leaves out; and that each public header stands alone as C99 and as C++.
# Run it from the root.
set -eu

symbols=$(nm -A --format=sysv "$1")
status=0

# Usage: forbid WHAT LINES
forbid() {
    if [ -n "$2" ]; then
        printf 'The library has %s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

forbid 'mutable globals' \
    "$(echo "$symbols" | grep -E '\|(\.data|\.bss|\*COM\*)' | grep -v '\.rel\.ro' || true)"
forbid 'names without its prefix' "$(nm -g --defined-only "$1" | awk 'NF == 3 && $3 !~ /^pfi?_/')"
forbid 'calls that end the program' \
    "$(nm -u "$1" | grep -wE 'exit|_exit|abort|__assert_fail' || true)"

forbid 'calls that tests/misuse never makes' "$(
    nm -g --defined-only "$1" | awk '$3 ~ /^pf_/ { sub(/_sized$/, "", $3); print $3 }' |
        while read -r call; do grep -qw "$call" tests/misuse/*.c || echo "$call"; done
)"

for header in include/playfield/*.h; do
    gcc -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c "$header" || status=1
    g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ "$header" || status=1
done

exit $status
