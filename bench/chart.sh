#!/bin/sh
# Draws the render suite's ratios as an SVG chart.
# Usage: playfield-bench render --json | sh bench/chart.sh >docs/images/render.svg
set -eu

awk -F '[".:, ]+' '
function x_of(ratio) { return 200 + 80 * log(ratio) / log(2) }

function bar(ratio, y, colour,    from, to) {
    from = x_of(ratio < 1 ? ratio : 1)
    to = x_of(ratio < 1 ? 1 : ratio)
    printf "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"11\" fill=\"%s\"/>\n",
        from, y, to - from, colour
    printf "<text x=\"%.1f\" y=\"%d\" font-size=\"11\">%.1f</text>\n", to + 4, y + 10, ratio
}

function label(x, y, anchor, text) {
    printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, text
}

$2 == "render" && $5 ~ /^[0-9]/ {
    if ($3 != scenes[count])
        scenes[++count] = $3
    ratios[$3, $4] = $5 "." $6
}

END {
    bottom = 56 + 30 * count
    colours[270] = "#2b6cb0"
    colours[1080] = "#dd8a2e"
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"%d\" ", bottom + 28
    print "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    label(320, 20, "middle", "Times as fast as the best of SDL2 and pixman")
    printf "<text x=\"310\" y=\"40\" text-anchor=\"end\" fill=\"%s\">480x270</text>\n", colours[270]
    printf "<text x=\"330\" y=\"40\" fill=\"%s\">1920x1080</text>\n", colours[1080]
    for (ratio = 0.5; ratio <= 32; ratio *= 2) {
        printf "<path d=\"M%d 50V%d\" stroke=\"%s\"/>\n", x_of(ratio) + 0.5, bottom,
            ratio == 1 ? "#222" : "#e4e4e4"
        label(x_of(ratio) + 0.5, bottom + 16, "middle", ratio)
    }
    for (i = 1; i <= count; i++) {
        y = 26 + 30 * i
        label(110, y + 16, "end", scenes[i])
        bar(ratios[scenes[i], 270] + 0, y, colours[270])
        bar(ratios[scenes[i], 1080] + 0, y + 12, colours[1080])
    }
    print "</svg>"
}'
