#!/usr/bin/env bash
# Builds the core for other platforms, and runs it under qemu and Wine. Each must give the hashes
# that this machine's own build gives, which `make test` has left in build/.
# Usage: tests/platforms/check.sh [all] [aarch64 | armhf | mingw]...
# `all` adds the core's tests and the oracle on ARM, and the games on every set of kernels there.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

thorough=false
if [[ ${1:-} == all ]]; then
    thorough=true
    shift
fi
platforms=("$@")
((${#platforms[@]})) || platforms=(aarch64 armhf mingw)

declare -A programs=([hop]=examples/hop [beacon]=games/beacon [firefly]=games/firefly)
declare -A assets=([hop]=examples/assets [beacon]=games/beacon/assets [firefly]=games/firefly/assets)
foreign='Åß проба 日本語 🙂'

work=$(mktemp -d)
# Wine reads names in the locale's encoding. The overrides keep it from offering downloads.
export LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY PLAYFIELD_SIMD

clean_up() {
    if [[ -d $WINEPREFIX ]]; then
        wineserver --kill || true
        wineserver --wait
    fi
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "platforms: $platform: $*" >&2
    exit 1
}

# Usage: expect WHAT WANTED GOT
expect() {
    [[ $2 == "$3" ]] || fail "$1 gave \"$3\", and not \"$2\""
}

# Usage: run PROGRAM ARGUMENT...
# Prints its output as one line. Anything on standard error, such as a replay's warning, fails it.
run() {
    local program=$root/build/$platform/tests/platforms/$1$ending
    [[ $platform != native ]] || program=$root/build/${programs[$1]:-tests/platforms/$1}
    if ! timeout 1800 "${emulator[@]}" "$program" "${@:2}" >"$work/out" 2>"$work/log" </dev/null ||
        [[ -s $work/log ]]; then
        cat "$work/log" >&2
        fail "$* failed"
    fi
    tr -d '\r' <"$work/out" | paste -s -d ' '
}

# Usage: play GAME [FLAG]...
play() {
    local folder=../$foreign
    run "$1" --headless --hash --frame-hash --assets "${folder//\//$slash}$slash$1.pack" \
        --replay "$folder/$1.replay" "${@:2}"
}

# Sets how a platform's programs are run, and its kernels, the fastest last.
choose() {
    platform=$1 ending='' slash=/ emulator=() kernels=(scalar neon)
    case $platform in
    native) kernels=(scalar) ;;
    aarch64) emulator=(qemu-aarch64 -cpu cortex-a53) ;;
    armhf) emulator=(qemu-arm -cpu cortex-a7) ;;
    mingw)
        emulator=(wine) ending=.exe slash=\\ kernels=(scalar sse2)
        ! grep -qw avx2 /proc/cpuinfo || kernels+=(avx2)
        ! grep -qw avx512_vbmi2 /proc/cpuinfo || kernels+=(avx512)
        ;;
    *) fail "there is no such platform" ;;
    esac
    mkdir "$work/$platform"
    cd "$work/$platform"
}

check_files_and_saves() {
    run probe files >/dev/null
    for visit in 1 2; do
        got=$(run probe visit --saves "saves$slash$foreign")
        expect "a save" "visit $visit" "$got"
    done
    [[ -f saves/$foreign/slot-one.save ]] || fail "the save is not under the name that was given"
}

declare -A wanted
learn_what_is_wanted() {
    cmake --build "$root/build" --parallel "$jobs" --target playfield_cli probe "${!programs[@]}" >/dev/null
    choose native
    mkdir "../$foreign"
    for game in "${!programs[@]}"; do
        "$root/build/playfield" pack "$root/${assets[$game]}" -o "../$foreign/$game.pack" >/dev/null
        cp "$root/${programs[$game]}"/*.replay "../$foreign/$game.replay"
        wanted[$game]=$(play "$game")
        [[ ${wanted[$game]} =~ ^frame\ [0-9a-f]{16}\ [0-9a-f]{16}$ ]] || fail "$game gave no hashes"
        echo "$game: ${wanted[$game]}"
    done
    got=$(run probe draw)
    wanted[draw]=${got#* }
    check_files_and_saves
}

check_kernels() {
    got=$(run probe draw)
    expect "the usual kernels" "${kernels[-1]} ${wanted[draw]}" "$got"
    for set in "${kernels[@]}"; do
        got=$(PLAYFIELD_SIMD=$set run probe draw)
        expect "drawing with workers" "$set ${wanted[draw]}" "$got"
        for game in "${!programs[@]}"; do
            got=$(PLAYFIELD_SIMD=$set play "$game")
            expect "$game on $set" "${wanted[$game]}" "$got"
        done
    done
}

# A replay that is recorded here plays on this machine.
check_recording() {
    play hop --record "$foreign.replay" >/dev/null
    got=$("$root/build/examples/hop" --headless --hash --frame-hash --replay "$foreign.replay" | paste -s -d ' ')
    expect "its recording" "${wanted[hop]}" "$got"
}

check_without_neon() {
    emulator=(qemu-arm -cpu cortex-r5f)
    got=$(run probe draw)
    expect "a processor with no NEON" "scalar ${wanted[draw]}" "$got"
}

# GCC keeps the stack of Windows aligned to 16 bytes, and then moves wider vectors as if they were
# aligned too. Whether that crashes depends on where the stack happens to be.
check_wide_moves() {
    x86_64-w64-mingw32-objdump -d "$root/build/mingw/tests/platforms/probe.exe" >code.txt
    grep -q '%ymm' code.txt || fail "there is no AVX code to look at"
    ! grep -E 'vmov(dqa|ap[sd]).*\(' code.txt | grep -m 5 '%[yz]mm' || fail "those need alignment"
}

sh scripts/dependencies.sh default test "${platforms[@]}"
learn_what_is_wanted
for each in "${platforms[@]}"; do
    choose "$each"
    targets=(probe "${!programs[@]}")
    ! $thorough || targets=(all)
    cmake -S "$root" --preset "$platform" >/dev/null
    cmake --build "$root/build/$platform" --parallel "$jobs" --target "${targets[@]}" >/dev/null
    if [[ $platform == mingw ]]; then
        check_wide_moves
        mkdir "$WINEPREFIX"
        wineserver --persistent
        wineboot --init >/dev/null 2>&1 </dev/null
    fi
    check_files_and_saves
    check_kernels
    check_recording
    [[ $platform != armhf ]] || check_without_neon
    if $thorough && [[ $platform != mingw ]]; then
        ctest --test-dir "$root/build/$platform" --parallel "$jobs" --no-tests=error --output-on-failure
    fi
    echo "platforms: $platform gave the same on ${kernels[*]} ($SECONDS s in)"
done
