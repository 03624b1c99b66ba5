#!/usr/bin/env bash
# Installs what is in build/, and makes games with it outside the checkout in each way that
# docs/install.md gives. It installs the .deb for a moment, as root or with sudo. FetchContent gets
# the last commit. --all adds the other templates, awkward names, shipping, and the source archive.
# Usage: tests/install/check.sh [--all]
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
jobs=$(getconf _NPROCESSORS_ONLN)
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
sh "$root/scripts/dependencies.sh" default package install

scratch=$(mktemp -d)
deb_is_installed=
clean_up() {
    [ -z "$deb_is_installed" ] || quietly "${as_root[@]}" dpkg --purge playfield
    rm -rf "$scratch"
}
trap clean_up EXIT
mkdir "$scratch/a place"
cd "$scratch/a place"
prefix="$PWD/moved prefix"
playfield=$prefix/bin/playfield

fail() {
    echo "install: $*" >&2
    exit 1
}

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 </dev/null || { cat "$scratch/log" >&2 && fail "failed: $*"; }
}

# Usage: build FOLDER [CMAKE_FLAG]...
build() {
    quietly cmake -S "$1" -B "$1/build" "${@:2}"
    quietly cmake --build "$1/build" --parallel "$jobs"
}

# Usage: outcome TEMPLATE PROGRAM. Prints the hashes at the end of the template's replay.
outcome() {
    "$2" --headless --replay "$root/templates/$1/test.replay" --hash --frame-hash 2>&1
}

# Usage: plays_platformer PROGRAM. It must do just what the first one built did.
plays_platformer() {
    local got
    got=$(outcome platformer "$1") || fail "$1 failed: $got"
    [ "$got" = "$expected" ] || fail "$1 gave $got, and not $expected"
}

check_prefix() {
    [ -e "$root/build/CMakeCache.txt" ] || quietly cmake -S "$root" --preset default
    quietly cmake --build "$root/build" --parallel "$jobs" \
        --target playfield_cli playfield_static playfield_shared
    quietly cmake --install "$root/build" --prefix "$scratch/first"
    mv "$scratch/first" "$prefix"
    ! grep -rIlF -e "$scratch/first" -e "$root/" "$prefix" || fail "those files name a fixed path"

    version=$("$playfield" --version | cut -d' ' -f2)
    objdump -p "$prefix/lib/libplayfield.so.$version" | grep -q "SONAME *libplayfield.so.${version%%.*}$" ||
        fail "the shared library has no versioned name"
    cat "$prefix"/include/playfield/*.h | tr '\n' ' ' | grep -oP 'PF_API [^;(#]*?\K\bpf_\w+(?=\()' |
        sort -u >declared
    [ -s declared ] || fail "the headers declare nothing"
    nm -D --defined-only -j "$prefix/lib/libplayfield.so" | sort | diff declared - ||
        fail "the shared library's names are not those of the headers"
    nm -g --defined-only -j "$prefix/lib/libplayfield.a" | sort | diff declared - ||
        fail "the static library's names are not those of the headers"
}

check_man_page() {
    local page=$prefix/share/man/man1/playfield.1 command option
    groff -man -ww -Tascii -P-cbou -rLL=500n "$page" >man.txt 2>complaints
    [ ! -s complaints ] || fail "the man page: $(<complaints)"
    for command in $("$playfield" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
        sed -n "/^   $command\$/,/^   [a-z]/p" man.txt >section
        [ -s section ] || fail "the man page lacks $command"
        for option in $("$playfield" "$command" --help | grep -oE -- '--[a-z-]+'); do
            [ "$option" = --help ] || grep -qe "$option" section ||
                fail "the man page lacks $command $option"
        done
    done
}

check_find_package() {
    quietly "$playfield" new "my game"
    build "my game" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    quietly "my game/build/game" --headless --ticks 60 --screenshot shot.png
    "$playfield" check shot.png | grep -q 480x270 || fail "the screenshot is wrong"
    quietly ctest --test-dir "my game/build" --no-tests=error
    ! grep '"command"' "my game/build/compile_commands.json" | grep -v -e -ffp-contract=off ||
        fail "a game may be compiled with fused arithmetic"
    expected=$(outcome platformer "my game/build/game")
}

check_changed_game() {
    cp -r "my game" changed
    rm -r changed/build
    sed -i 's/-320/-300/' changed/main.c
    cat >>changed/CMakeLists.txt <<'END'
add_executable(dynamic ../my\ game/main.c)
target_link_libraries(dynamic playfield::shared)
target_compile_definitions(dynamic PRIVATE ASSETS="my game/assets" SHIPPED=0)
END
    build changed -DCMAKE_PREFIX_PATH="$prefix"
    ! ctest --test-dir changed/build &>/dev/null || fail "the replay test missed a change"
    plays_platformer changed/build/dynamic
}

check_other_templates() {
    local template
    for template in top-down blank; do
        quietly "$playfield" new "$template #1 é's" --template "$template"
        build "$template #1 é's" -DCMAKE_PREFIX_PATH="$prefix"
        quietly ctest --test-dir "$template #1 é's/build" --no-tests=error
    done
    # CMake allows no target such as `ship` in a build folder with a # in its path.
    quietly cmake "blank #1 é's/build"
    grep -q 'There is no target .ship' "$scratch/log" || fail "the lack of a target was not explained"
    rm -r "blank #1 é's/build"
    mv "blank #1 é's" "blank é's"
    build "blank é's" -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build "blank é's/build" --target ship
    quietly "blank é's/build/ship/game/game" --headless --ticks 1
}

# Each title must reach the game, and the CMake function, as it was given.
check_titles() {
    local title number=0
    mkdir titles
    # shellcheck disable=SC2016 # none of this is to be expanded
    for title in $'"a" \\ \\n ${PATH} $ENV{HOME} $<1:b> $(c) `d`; */ /* ??/ ???= %s%n @title@ ]]\r\n#e \x01 é 猫 \xff\xe2\x80\xae\\' ASSETS; do
        quietly "$playfield" new "titles/$((++number))" --template blank --title "$title"
        cat >titles/playfield-config.cmake <<END
include("$prefix/lib/cmake/playfield/playfield-config.cmake")
function(playfield_add_game)
  file(WRITE \${CMAKE_BINARY_DIR}/title "\${ARGV6}")
  _playfield_add_game(\${ARGV0} SOURCES main.c ASSETS assets TITLE "\${ARGV6}")
  target_compile_options(game PRIVATE -std=c11 -Wall -Wextra -Werror)
endfunction()
END
        build "titles/$number" -Dplayfield_DIR="$PWD/titles"
        printf %s "$title" | cmp - "titles/$number/build/title" || fail "CMake changed a title"
        quietly "titles/$number/build/game" --headless --ticks 1 --record title.replay
        [ "$(printf %b "$(sed -n 's/\\/\\\\/g; s/%/\\x/g; s/^game //p' title.replay)")" = "$title" ] ||
            fail "C changed a title"
    done
}

check_pkg_config() {
    local flags compile=(cc "my game/main.c" '-DASSETS="my game/assets"' -DSHIPPED=0)
    local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    [ "$(pkg-config --modversion playfield)" = "$version" ] || fail "pkg-config has another version"
    flags=$(pkg-config --cflags --libs playfield)
    xargs "${compile[@]}" -o dynamic -Wl,-rpath,"$prefix/lib" <<<"$flags"
    plays_platformer ./dynamic

    # The engine has a function of this name, which must not meet the game's.
    echo 'void pfi_report(void) {}' >own.c
    flags=$(pkg-config --cflags --libs --static playfield)
    xargs "${compile[@]}" own.c -o static <<<"${flags/-lplayfield/-l:libplayfield.a}"
    plays_platformer ./static
}

# Usage: plays_shipped FOLDER. Unzips what was shipped from there, and runs it from elsewhere.
plays_shipped() {
    local game="$scratch/a player's place/game" library
    rm -rf "${game%/*}"
    mkdir -p "${game%/*}/bin"
    (cd "${game%/*}" && cmake -E tar xf "$OLDPWD/$1/build/ship/game.zip")
    ! grep -rlF "$scratch" "$game" || fail "those files name the maker's folder"
    for library in SDL2 openal stb spng jansson sndio; do
        ldd "$game/game" | grep "lib$library" | grep -qF "=> $game/lib/" ||
            fail "lib$library is not bundled"
    done
    ! compgen -G "$game/lib/lib[cm].so*" || fail "the C library is bundled"
    grep -q 'GNU LIBRARY GENERAL' -r "$game/licenses" || fail "OpenAL's licence is missing"
    ln -s "$game/game" "${game%/*}/bin/linked"
    (cd / && plays_platformer "$game/game" && PATH=${game%/*}/bin:$PATH plays_platformer linked)
    quietly "$game/game" --headless --ticks 60 --screenshot shipped.png
    cmp shot.png shipped.png || fail "the shipped game looks different"
}

check_ship() {
    # What is added to the game after playfield_add_game must reach the players' program too.
    echo 'int extra(void) { return EXTRA; }' >"my game/extra.c"
    echo 'int extra(void); int use_extra(void) { return extra(); }' >>"my game/main.c"
    cat >>"my game/CMakeLists.txt" <<'END'
target_sources(game PRIVATE extra.c)
target_compile_definitions(game PRIVATE EXTRA=1)
END
    quietly cmake --build "my game/build" --target ship
    mv "my game/assets" assets
    plays_shipped "my game"
    mv assets "my game/assets"
    echo late >"my game/assets/late.txt"
    quietly cmake --build "my game/build" --target ship
    "$playfield" check "my game/build/ship/game/game.pack" | grep late.txt >/dev/null ||
        fail "a new asset was not packed"
}

check_no_assets() {
    mkdir bare
    cat >bare/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(bare C)
find_package(playfield REQUIRED)
playfield_add_game(bare SOURCES main.c)
END
    cp "$root/examples/drawing/main.c" bare
    build bare -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build bare/build --target ship
    quietly bare/build/ship/bare/bare --headless --ticks 1
}

check_fetch_content() {
    quietly "$playfield" new fetched
    cp "$root/tests/install/parent/CMakeLists.txt" fetched
    build fetched -DGAME="$PWD/fetched" -DREPOSITORY="file://$root" \
        -DCOMMIT="$(git -C "$root" rev-parse HEAD)"
    plays_platformer fetched/build/game
    [ -z "$(find fetched/build/_deps/playfield-build -type f -executable)" ] ||
        fail "as a sub-project, Playfield built a program"
    ctest --test-dir fetched/build --show-only | grep -x 'Total Tests: 0' >/dev/null ||
        fail "as a sub-project, Playfield added tests"
    quietly cmake --install fetched/build --prefix unwanted
    [ ! -e unwanted ] || fail "as a sub-project, Playfield installed itself"
}

check_fetched_ship() {
    quietly cmake --build fetched/build --parallel "$jobs" --target ship
    plays_shipped fetched
}

check_deb() {
    ! dpkg-query -s playfield &>/dev/null || fail "remove the package playfield, which this would replace"
    quietly cpack --config "$root/build/CPackConfig.cmake" -B "$scratch/packages"
    local deb=("$scratch"/packages/playfield_"$version"_*.deb) package
    dpkg-deb --field "${deb[0]}" Depends | tr , '\n' | awk '{ print $1 }' >depends
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --print-requires-private playfield |
        sed 's|.*|*/pkgconfig/&.pc|' | xargs dpkg-query --search | cut -d: -f1 >needed
    for package in $(<needed); do
        grep -qx "$package" depends || fail "the .deb does not depend on $package"
    done
    grep -qx libopenal1 depends || fail "the .deb does not depend on the shared libraries"

    deb_is_installed=yes
    quietly "${as_root[@]}" dpkg --install "${deb[0]}"
    quietly /usr/bin/playfield new debian
    build debian
    grep -qx 'playfield_DIR:PATH=/usr/lib/cmake/playfield' debian/build/CMakeCache.txt ||
        fail "CMake found another Playfield"
    plays_platformer debian/build/game
    pkg-config --cflags --libs playfield |
        xargs cc debian/main.c '-DASSETS="debian/assets"' -DSHIPPED=0 -o from_deb
    plays_platformer ./from_deb
    quietly "${as_root[@]}" dpkg --purge playfield
    deb_is_installed=
}

check_source_archive() {
    quietly cpack --config "$root/build/CPackSourceConfig.cmake" -B "$scratch/packages"
    tar xf "$scratch/packages/playfield-$version.tar.gz"
    git -C "$root" ls-files | sort >tracked
    find "playfield-$version" ! -type d -printf '%P\n' | sort >archived
    [ -z "$(comm -23 tracked archived)" ] || fail "the archive lacks $(comm -23 tracked archived)"
    ! grep -E '^(build|\.git)/' archived || fail "the archive holds more than sources"
}

check_source_build() {
    quietly make -C "playfield-$version"
    quietly cmake --install "playfield-$version/build" --prefix from_source
    quietly from_source/bin/playfield new again
    build again -DCMAKE_PREFIX_PATH="$PWD/from_source"
    plays_platformer again/build/game
}

checks=(prefix man_page find_package pkg_config fetch_content deb)
[ "${1:-}" != --all ] ||
    checks+=(changed_game other_templates titles ship no_assets fetched_ship source_archive source_build)
for check in "${checks[@]}"; do
    "check_$check"
    echo "install: ${check//_/ } passed ($SECONDS s in)"
done
