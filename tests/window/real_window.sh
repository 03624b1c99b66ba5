#!/usr/bin/env bash
# Drives `playfield view` in a real window, on a display of its own, and compares what is on the
# screen with `playfield render`. Needs xvfb, openbox, xdotool and imagemagick.
# Usage: tests/window/real_window.sh BUILD_DIR
set -euo pipefail

playfield=$(realpath "${1:?usage: $0 BUILD_DIR}/playfield")
# shellcheck source=tests/window/own_display.sh
source "$(dirname "$0")/own_display.sh"

# layer ATTRIBUTES STRIDE: 90x70 cells, of which every STRIDEth holds some tile.
layer() {
    echo "<layer $1 width='90' height='70'><data encoding='csv'>"
    awk -v stride="$2" 'BEGIN {
        srand(stride)
        for (i = 0; i < 6300; i++) printf "%s%d", i ? "," : "", i % stride ? 0 : 1 + rand() * 15
    }'
    echo "</data></layer>"
}

# map FILE TILES LAYERS
map() {
    cat >"$1" <<END
<map orientation='orthogonal' width='90' height='70' tilewidth='8' tileheight='8'
     backgroundcolor='#305070'>
<tileset firstgid='1' name='noise' tilewidth='8' tileheight='8'>
<image source='noise.png' width='32' height='32'/>$2</tileset>
$3
</map>
END
}

# animation FIRST SECOND
animation() {
    echo "<tile id='0'><animation><frame tileid='$1' duration='700'/>"
    echo "<frame tileid='$2' duration='700'/></animation></tile>"
}

write_maps() {
    convert -size 32x32 -seed 1 xc: +noise Random PNG24:noise.png
    map both.tmx "" "$(layer "name='ground'" 1; layer "name='dots'" 7)"
    map ground.tmx "" "$(layer "name='ground'" 1)"
    map dots.tmx "" "$(layer "name='dots'" 7)"
    map tick.tmx "$(animation 1 2)" "$(layer "parallaxx='0' parallaxy='0'" 1)"
    map tock.tmx "$(animation 2 1)" "$(layer "" 1)"
}

find_window() {
    window=$(xdotool search --onlyvisible --name '\| zoom' 2>/dev/null) &&
        [[ $(xdotool getactivewindow 2>/dev/null) == "$window" ]]
}

open_viewer() {
    # The system's D-Bus and OpenGL libraries leak, which would fail a sanitized build.
    LSAN_OPTIONS=detect_leaks=0 "$playfield" view "$@" >keys.txt &
    viewer=$!
    eventually "the window opens" find_window
}

viewer_has_ended() {
    ! kill -0 "$viewer" 2>/dev/null
}

close_viewer() {
    xdotool key "$1"
    eventually "$1 quits" viewer_has_ended
    wait "$viewer" || fail "the viewer exited with $?"
}

# at CONDITION: reads the camera's x, y and zoom from the title, and the window's width and height,
# and tests a condition on them.
at() {
    [[ $(xdotool getwindowname "$window") =~ at\ (-?[0-9]+),(-?[0-9]+)\ \|\ zoom\ ([0-9]+) ]] ||
        return
    x=${BASH_REMATCH[1]} y=${BASH_REMATCH[2]} zoom=${BASH_REMATCH[3]}
    [[ $(xdotool getwindowgeometry "$window") =~ Geometry:\ ([0-9]+)x([0-9]+) ]] || return
    width=${BASH_REMATCH[1]} height=${BASH_REMATCH[2]}
    (($1))
}

# shows MAP CONDITION [X Y]: the window holds the map from X,Y, or from where the camera is.
shows() {
    at "$2" || return
    "$playfield" render "$1" -o map.png \
        --region="$((${3:-$x})),$((${4:-$y})),$((width / zoom + 1)),$((height / zoom + 1))" ||
        fail "cannot render $1"
    convert map.png -background '#305070' -flatten -sample "$((zoom * 100))%" \
        -crop "${width}x$height+0+0" -depth 8 rgb:expected || fail "cannot scale the picture"
    import -silent -window "$window" -depth 8 rgb:shown && cmp -s expected shown
}

drag() {
    xdotool mousemove --window "$window" 400 300 mousedown 1 \
        mousemove --window "$window" 380 290 mousemove --window "$window" 200 240 mouseup 1
}

test_scrolling() {
    eventually "it opens at the top-left" shows both.tmx 'x == 0 && y == 0 && zoom == 2'
    drag
    eventually "dragging scrolls" shows both.tmx 'x == 100 && y == 30'
    xdotool click 4 click 4
    eventually "the wheel zooms about the pointer" shows both.tmx 'x == 150 && y == 90 && zoom == 4'
    xdotool click 5
    eventually "the wheel zooms out" shows both.tmx 'x == 133 && y == 70 && zoom == 3'
    xdotool key Right key Down
    eventually "a tap on an arrow scrolls" shows both.tmx 'x > 133 && y > 70'
    xdotool keydown Left keydown Up
    eventually "held arrows scroll until the corner is in the middle" shows both.tmx 1 \
        '-((width + 2) / 3 / 2)' '-((height + 2) / 3 / 2)'
    xdotool keyup Left keyup Up key Home
    eventually "Home goes back" shows both.tmx 'x == 0 && y == 0'
    drag
    eventually "it scrolls again" shows both.tmx 'x == 67 && y == 20'
}

test_layers() {
    xdotool key 2
    eventually "a digit hides a layer" shows ground.tmx 1
    xdotool key space key Page_Down key space
    eventually "Space flips the chosen layer" shows dots.tmx 1
    xdotool key 1
    eventually "a layer comes back" shows both.tmx 1
}

test_sizes() {
    xdotool windowsize "$window" 611 403
    eventually "the view follows a resize" shows both.tmx 'width == 611 && height == 403'
    xdotool windowminimize --sync "$window" windowactivate "$window"
    eventually "it is restored" find_window
    eventually "it repaints when restored" shows both.tmx 1
    xdotool key f
    eventually "it goes full screen" shows both.tmx 'width == 1024 && height == 768'
    xdotool key F11
    eventually "it leaves full screen" shows both.tmx 'width == 611 && height == 403'
}

# At a parallax of 0, a layer's 0,0 stays in the middle of the view.
test_animation_and_parallax() {
    local corner=('-width / 4' '-height / 4')
    drag
    eventually "parallax holds a layer still" shows tick.tmx 'x == 100' "${corner[@]}"
    eventually "tiles animate" shows tock.tmx 1 "${corner[@]}"
    xdotool key d
    eventually "the debug view outlines them" shows_outlines
}

# Outlines are the only thing that can add a colour to those of the two frames.
shows_outlines() {
    import -silent -window "$window" PNG24:screen.png &&
        (($(convert noise.png \( -size 32x1 'xc:#305070' \) -append -format %k info:) <
            $(convert noise.png screen.png -background '#305070' -append -format %k info:)))
}

# Closing just after a wait is a race in SDL, which shows about one time in four.
test_quitting() {
    for _ in {1..12}; do
        PLAYFIELD_PRESENTER=cpu open_viewer dots.tmx
        close_viewer Escape
    done
}

test_no_display() {
    local status=0
    timeout 30 "$playfield" view both.tmx 2>error.txt || status=$?
    [[ $status == 1 && $(<error.txt) == "playfield: error: "*"there is no display" ]] ||
        fail "with no display, it exited with $status and said: $(<error.txt)"
}

write_maps
test_no_display
start_display
test_quitting
for presenter in "" gpu; do
    export PLAYFIELD_PRESENTER=$presenter
    open_viewer both.tmx --zoom=2
    test_scrolling
    test_layers
    test_sizes
    close_viewer Escape
    grep -q "2  dots" keys.txt || fail "it did not print its keys and layers"
    open_viewer tick.tmx --zoom=2
    test_animation_and_parallax
    close_viewer alt+F4
done
echo "real_window: passed"
