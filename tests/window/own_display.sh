# shellcheck shell=bash
# For tests to source: moves into a folder of their own, and can start a display there. Both go
# when the test ends.

folder=$(mktemp -d)
cd "$folder" || exit
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER PLAYFIELD_PRESENTER

clean_up() {
    jobs -pr | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$folder"
}
trap clean_up EXIT

fail() {
    echo "real_window: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...: runs the command until it succeeds, for half a minute at most.
eventually() {
    local what=$1 deadline=$((SECONDS + 30))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out: $what (${PLAYFIELD_PRESENTER:-default} presenter)"
        sleep 0.05
    done
}

start_bare_display() {
    Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>display &>xvfb.log &
    eventually "Xvfb starts" test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

start_display() {
    start_bare_display
    # Openbox runs its startup command in its home, where it also looks for settings.
    HOME=$folder XDG_CONFIG_HOME=$folder openbox --startup "touch managed" &>openbox.log &
    eventually "openbox starts" test -e managed
}
