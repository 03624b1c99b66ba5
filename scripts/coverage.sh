#!/usr/bin/env bash
# Prints the share of each folder's lines that the tests run, and fails if the core's is below 90%.
# Tests that ask only for no crash, no leak and an error are left out: those count for little.
# So is cli_new, which limits the size of files, and with that of the counts.
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=$(getconf _NPROCESSORS_ONLN)
work=$PWD/build/coverage

sh scripts/dependencies.sh default test checks coverage
cmake --preset coverage >/dev/null
cmake --build "$work" --parallel "$jobs" >/dev/null
rm -rf "$work/counts"
LLVM_PROFILE_FILE=$work/counts/%p-%m.profraw ctest --test-dir "$work" --parallel "$jobs" \
    --output-on-failure --exclude-regex '^(misuse_|faults_|fuzz_|soak_|cli_new$)' | tail -n 40
llvm-profdata merge -sparse "$work"/counts/*.profraw -o "$work/all.profdata"

mapfile -t programs < <(find "$work" -maxdepth 2 -type f -executable -printf '-object\n%p\n')
llvm-cov export -format=lcov -instr-profile="$work/all.profdata" "${programs[@]:1}" \
    2>/dev/null >"$work/lines.lcov"
awk -F '[:,]' -v root="$PWD/src/" '
    $1 == "SF" {
        folder = index($2, root) == 1 ? substr($2, length(root) + 1) : ""
        sub("/.*", "", folder)
    }
    $1 == "DA" && folder {
        lines[folder]++
        run[folder] += $3 > 0
        if (folder != "import" && folder != "platform") {
            lines["(core)"]++
            run["(core)"] += $3 > 0
        }
    }
    END {
        for (folder in lines)
            printf "%-9s %5.1f%% of %d lines\n", folder, 100 * run[folder] / lines[folder], lines[folder]
        exit !lines["(core)"] || run["(core)"] < 0.9 * lines["(core)"]
    }' "$work/lines.lcov" | sort
