#!/bin/sh
# Usage: dependencies.sh GROUP...
# Makes sure that what the groups need is there. On Debian it installs what is missing; elsewhere
# it names it, and fails.
set -eu

# Each line is a group, how to look for the thing, what to look for, and Debian's package.
needs='
default program cc gcc
default program cmake cmake
default program pkg-config pkg-config
default library sdl2 libsdl2-dev
default library openal libopenal-dev
default library expat libexpat1-dev
default library freetype2 libfreetype-dev
default library jansson libjansson-dev
default library libpcre2-8 libpcre2-dev
default library spng libspng-dev
default library stb libstb-dev
default library zlib zlib1g-dev
default library libzstd libzstd-dev
test library cmocka libcmocka-dev
test package locales locales
bench library pixman-1 libpixman-1-dev
bench package libchipmunk-dev libchipmunk-dev
package program dpkg-shlibdeps dpkg-dev
package program file file
install program git git
install program groff groff-base
checks program g++ g++
checks program git git
checks program clang clang
checks package libclang-rt-dev libclang-rt-dev
checks program clang-format clang-format
checks program clang-tidy clang-tidy
checks program shellcheck shellcheck
checks program valgrind valgrind
checks program Xvfb xvfb
checks package libgl1-mesa-dri libgl1-mesa-dri
checks program openbox openbox
checks program xdotool xdotool
checks package imagemagick imagemagick
coverage program llvm-cov llvm
coverage program llvm-profdata llvm
abi program abidiff abigail-tools
docs program cc gcc
docs program git git
docs program glslangValidator glslang-tools
docs package python3-markdown-it python3-markdown-it
docs package python3-flake8 python3-flake8
docs package python3-mypy python3-mypy
platforms program git git
platforms program clang-tidy clang-tidy
aarch64 program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
aarch64 package libc6-dev-arm64-cross libc6-dev-arm64-cross
aarch64 package libcmocka-dev:arm64 libcmocka-dev:arm64
aarch64 program qemu-aarch64 qemu-user
armhf program arm-linux-gnueabihf-gcc gcc-arm-linux-gnueabihf
armhf package libc6-dev-armhf-cross libc6-dev-armhf-cross
armhf package libcmocka-dev:armhf libcmocka-dev:armhf
armhf program qemu-arm qemu-user
mingw program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
mingw program wine wine
mingw package wine64 wine64
web program emcc emscripten
web library stb libstb-dev
web-checks program chromium chromium
web-checks program chromedriver chromium-driver
web-checks package python3-selenium python3-selenium
web-checks package python3-pil python3-pil
web-lint program clang-tidy clang-tidy
web-lint program npm npm
web-lint program tsc node-typescript
web-lint package python3-flake8 python3-flake8
'

on_debian() {
    grep -qx 'ID=debian' /etc/os-release 2>/dev/null
}

is_there() {
    case $1 in
    program) command -v "$2" >/dev/null ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    package)
        # By its bare name, one that is there for two processors is an error.
        ! on_debian || for spelling in "$2" "$2:$(dpkg --print-architecture)"; do
            dpkg-query -s "$spelling" 2>/dev/null || true
        done | grep -q 'ok installed'
        ;;
    esac
}

missing=
packages=
while read -r group kind name package; do
    case " $* " in
    *" $group "*)
        if ! is_there "$kind" "$name"; then
            missing="$missing $name"
            packages="$packages $package"
        fi
        ;;
    esac
done <<END
$needs
END
[ -n "$packages" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
if ! on_debian || ! command -v "${as_root:-apt-get}" >/dev/null; then
    echo "Playfield needs these programs, or the development files of these libraries:" >&2
    echo " $missing" >&2
    echo "Install them and try again. On Debian and its relatives the command, as root, is:" >&2
    echo "  apt-get install$packages" >&2
    exit 1
fi

echo "Installing$packages"
for package in $packages; do
    case $package in *:*) $as_root dpkg --add-architecture "${package#*:}" ;; esac
done
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-remove --no-install-recommends $packages
