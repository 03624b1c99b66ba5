#!/usr/bin/env bash
# Usage: check.sh [--freeze RELEASE]
# Compares today's ABI and constants with those of each release. --freeze writes them down for a new
# one.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=tests/compatibility
work=build/gcc-O0

sh scripts/dependencies.sh default test bench abi
cmake --preset gcc-O0 >/dev/null
cmake --build $work --parallel "$(getconf _NPROCESSORS_ONLN)" --target playfield_shared >/dev/null
abidw --suppressions $here/private.suppressions --drop-undefined-syms --no-show-locs \
    --no-corpus-path --no-comp-dir-path --short-locs --no-elf-needed --no-parameter-names --no-architecture \
    --type-id-style hash --out-file $work/library.abi $work/libplayfield.so

# abidiff sees neither macros, nor enums that no function names.
{
    printf '#include <playfield/playfield.h>\n#include <stdio.h>\nint main(void) {\n'
    {
        cc -E -P -Iinclude include/playfield/playfield.h | grep -oE '\bPF_\w+'
        cc -E -dM -Iinclude include/playfield/playfield.h | grep -oP '^#define \KPF_\w+(?= \(?-?\d)'
    } | sort -u | sed 's/.*/printf("& %.17g\\n", (double)&);/'
    echo 'puts("PF_ANIMATION_FINISHED " PF_ANIMATION_FINISHED); }'
} | cc -x c -Iinclude -o $work/constants -
$work/constants | sort >$work/constants.txt

# Usage: fields ABI. abidiff passes every change to a struct that has also grown.
fields() {
    awk -F "'" 'NR == FNR { if (/<(type|typedef)-decl/) types[$(NF - 1)] = $2; next }
        /<class-decl/ { owner = $2 }
        /<data-member/ { place = $4 }
        /<var-decl/ && owner ~ /^pf_/ { print owner "." $2, place, types[$4] }' "$1" "$1" | sort -u
}

if [[ ${1:-} == --freeze ]]; then
    cp $work/library.abi $work/constants.txt "$here/$2"
    exit
fi
for release in "$here"/*/library.abi; do
    abidiff --no-added-syms --suppressions $here/growth.suppressions "$release" $work/library.abi
    lost=$(
        sort "${release%/*}/constants.txt" | comm -23 - $work/constants.txt
        comm -23 <(fields "$release") <(fields $work/library.abi)
    )
    [[ -z $lost ]] || { printf 'These are gone or have changed:\n%s\n' "$lost" >&2 && exit 1; }
done
