#!/usr/bin/env bash
# Builds the core for other platforms, and runs it under qemu and Wine. Each must give the hashes
# that this machine's own build gives.
# Usage: tests/platforms/check.sh [--all] [aarch64 | armhf | mingw]...
# --all optimises fully, and adds the two whole games, the core's tests and the oracle on ARM, and
# shipping for Windows.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

thorough=false
if [[ ${1:-} == --all ]]; then
    thorough=true
    shift
fi
platforms=("$@")
((${#platforms[@]})) || platforms=(aarch64 armhf mingw)

declare -A programs=([hop]=examples/hop)
! $thorough || programs+=([beacon]=games/beacon [firefly]=games/firefly)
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
    local program=$built/tests/platforms/$1$ending
    [[ $platform != native ]] || program=$root/build/${programs[$1]:-tests/platforms/$1}
    [[ $1 != playfield ]] || program=$built/playfield$ending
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

# A game's last frame is its ending, so this one shows it being played.
play_half() {
    play "$1" --ticks "$(awk '$1 == "end" { print int($2 / 2) }' "../$foreign/$1.replay")"
}

# Sets how a platform's programs are run, and its kernels, the fastest last.
choose() {
    platform=$1 ending='' slash=/ emulator=() kernels=(scalar neon)
    built=$root/build/$platform flags=()
    # This halves the time that compiling takes.
    $thorough || built+=-O1 flags=(-DCMAKE_C_FLAGS_RELEASE=-O1)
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
    cmake -S "$root" --preset test >/dev/null
    cmake --build "$root/build" --parallel "$jobs" --target playfield_cli probe "${!programs[@]}" >/dev/null
    choose native
    mkdir "../$foreign"
    for game in "${!programs[@]}"; do
        "$root/build/playfield" pack "$root/${assets[$game]}" -o "../$foreign/$game.pack" >/dev/null
        cp "$root/${programs[$game]}"/*.replay "../$foreign/$game.replay"
        wanted[$game]=$(play "$game")
        [[ ${wanted[$game]} =~ ^frame\ [0-9a-f]{16}\ [0-9a-f]{16}$ ]] || fail "$game gave no hashes"
        echo "$game: ${wanted[$game]}"
        ! $thorough || wanted[$game midway]=$(play_half "$game")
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
            $thorough || continue
            got=$(PLAYFIELD_SIMD=$set play_half "$game")
            expect "half of $game on $set" "${wanted[$game midway]}" "$got"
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
    x86_64-w64-mingw32-objdump -d "$built/tests/platforms/probe.exe" >code.txt
    grep -q '%ymm' code.txt || fail "there is no AVX code to look at"
    ! grep -E 'vmov(dqa|ap[sd]).*\(' code.txt | grep -m 5 '%[yz]mm' || fail "those need alignment"
}

check_command() {
    run playfield new "new$slash$foreign" >/dev/null
    grep -qF "\"$foreign\"" "new/$foreign/main.c" || fail "a new project has lost its title"
    ! (run playfield new "new$slash$foreign") &>/dev/null || fail "a folder that is not empty was taken"
    run playfield check "..$slash$foreign${slash}hop.pack" >/dev/null
}

# As docs/platforms.md tells a maker to. The template's replay must end as it does here.
check_shipping() {
    local game=(--headless --hash --frame-hash --replay "$root/templates/platformer/test.replay")
    cmake --build "$root/build" --parallel "$jobs" \
        --target playfield_static playfield_shared template_platformer >/dev/null
    cmake --install "$root/build" --prefix prefix >/dev/null
    prefix/bin/playfield new "my game" >/dev/null
    PATH=$PWD/prefix/bin:$PATH cmake -S "my game" -B "my game/build" -DPLAYFIELD_{IMPORT,WINDOW,SOUND}=OFF \
        --toolchain "$PWD/prefix/share/playfield/cmake/toolchains/mingw.cmake" >/dev/null
    cmake --build "my game/build" --parallel "$jobs" --target ship >/dev/null
    mv "my game/build/ship/game" "shipped $foreign"
    got=$(wine "shipped $foreign/game.exe" "${game[@]}" 2>&1 </dev/null | tr -d '\r')
    expect "a shipped game" "$("$root/build/templates/template_platformer" "${game[@]}")" "$got"
}

# Usage: tidy TARGET FILE...
# This machine's own run of clang-tidy does not see what these files hold for other platforms.
tidy() {
    (cd "$root" && printf '%s\0' "${@:2}" | xargs -0 -P "$jobs" -I {} clang-tidy --quiet {} -- \
        --target="$1" -std=c11 -Iinclude -Isrc) >"$work/log" 2>&1 || fail "$(<"$work/log")"
}

check_own_code() {
    case $platform in
    aarch64) tidy aarch64-linux-gnu src/render/kernels/neon.c ;;
    mingw)
        mapfile -t files < <(git -C "$root" grep -lw _WIN32 -- '*.c')
        tidy x86_64-w64-mingw32 "${files[@]}" src/base/thread.c
        ! $thorough || "$root/tests/platforms/windows_syntax.sh"
        ;;
    esac
}

sh scripts/dependencies.sh default test platforms "${platforms[@]}"
learn_what_is_wanted
for each in "${platforms[@]}"; do
    choose "$each"
    targets=(probe playfield_cli "${!programs[@]}")
    ! $thorough || targets=(all)
    cmake -S "$root" --preset "$platform" -B "$built" "${flags[@]}" >/dev/null
    cmake --build "$built" --parallel "$jobs" --target "${targets[@]}" >/dev/null
    if [[ $platform == mingw ]]; then
        check_wide_moves
        mkdir "$WINEPREFIX"
        wineserver --persistent
        wineboot --init >/dev/null 2>&1 </dev/null
    fi
    check_own_code
    check_files_and_saves
    check_kernels
    check_recording
    check_command
    [[ $platform != armhf ]] || check_without_neon
    if $thorough && [[ $platform == mingw ]]; then
        check_shipping
    elif $thorough; then
        ctest --test-dir "$built" --parallel "$jobs" --no-tests=error --output-on-failure
    fi
    echo "platforms: $platform gave the same on ${kernels[*]} ($SECONDS s in)"
done
