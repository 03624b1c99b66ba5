/* Immediate drawing: shapes, pictures and text, put on a canvas anew for each frame. Only what
 * differs from the last frame is redrawn. Later calls lie over earlier ones.
 *
 * Positions are rounded to whole pixels. A call fails on one that is not a number, or if memory
 * runs out. */
#ifndef PLAYFIELD_DRAW_H
#define PLAYFIELD_DRAW_H

#include "font.h"
#include "sprite.h"

PF_BEGIN_API

/* A place to draw. A game hands one to each draw callback. Without a game, take a layer's. */
typedef struct pf_canvas pf_canvas;

/* A layer's canvas. It draws above the layer's sprites, in the layer's coordinates, and lasts as
 * long as the layer. What is drawn on it stays until it is cleared. NULL if the handle is stale. */
PF_API pf_canvas *pf_layer_canvas(pf_scene *scene, pf_layer layer);

/* Takes back all the calls of a layer, and resets the text style. A game does this for you, so
 * never call it in a draw callback. */
PF_API void pf_canvas_clear(pf_canvas *canvas);

/* These give, in a draw callback, the canvas that has the world's coordinates and moves with the
 * camera, or the one that has the screen's. A layer's canvas gives itself. */
PF_API pf_canvas *pf_canvas_world(pf_canvas *canvas);
PF_API pf_canvas *pf_canvas_screen(pf_canvas *canvas);

/* A tile, from its top-left corner. */
PF_API bool pf_draw_tile(pf_canvas *canvas, pf_vec2 position, pf_tile tile);

/* Draws what a sprite of that descriptor would show. Its layer and depth are not used. */
#define pf_draw_sprite(canvas, ...)                                                                \
    pf_draw_sprite_sized((canvas), (__VA_ARGS__), sizeof(pf_sprite_desc))
PF_API bool pf_draw_sprite_sized(pf_canvas *canvas, const pf_sprite_desc *desc, size_t desc_size);

/* These draw a filled rectangle from its top-left corner, or the outermost pixels of one. */
PF_API bool pf_draw_rect(pf_canvas *canvas, pf_vec2 position, pf_vec2 size, pf_color color);
PF_API bool pf_draw_rect_outline(pf_canvas *canvas, pf_vec2 position, pf_vec2 size, pf_color color);

/* A line one pixel thick, with both its ends. */
PF_API bool pf_draw_line(pf_canvas *canvas, pf_vec2 from, pf_vec2 to, pf_color color);

/* These draw a disc of 2 * radius + 1 pixels across, or the outermost pixels of one. */
PF_API bool pf_draw_circle(pf_canvas *canvas, pf_vec2 center, double radius, pf_color color);
PF_API bool pf_draw_circle_outline(pf_canvas *canvas, pf_vec2 center, double radius,
                                   pf_color color);

#if defined(__GNUC__) && !defined(_WIN32)
#define PF_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PF_PRINTF(format_at, first_at)
#endif

/* From one line of the built-in font to the next. A capital is 7 pixels high, 3 below the top. */
#define PF_LINE_HEIGHT 12
/* The limits of the fields of pf_text_style_desc. */
#define PF_MAX_TEXT_SCALE 256
#define PF_MAX_TEXT_SIZE 512
#define PF_MAX_TEXT_OUTLINE 16
#define PF_MAX_FALLBACKS 4

/* Text, formatted as by printf. It is UTF-8, and "\n" starts a new line. The built-in font has
 * ASCII and Latin-1, and shows a box for anything else. */
PF_API bool pf_draw_text(pf_canvas *canvas, pf_vec2 position, pf_color color, const char *format,
                         ...) PF_PRINTF(4, 5);

/* The width and height that pf_draw_text would take, its shadow and outline aside. 0, 0 on failure.
 */
PF_API pf_vec2 pf_text_size(pf_canvas *canvas, const char *format, ...) PF_PRINTF(2, 3);

/* Where "{#rrggbb}" and "{#aarrggbb}" start a colour, and "{/}" ends it. Elsewhere they are text.
 */
typedef enum pf_markup {
    PF_MARKUP_NONE,
    PF_MARKUP_IN_FORMAT, /* and not in its arguments, which may come from a player */
    PF_MARKUP_EVERYWHERE
} pf_markup;

/* Text is made of dots, each `scale` pixels wide. docs/text.md is the manual. */
typedef struct pf_text_style_desc {
    int scale; /* up to PF_MAX_TEXT_SCALE; default: 1 */
    /* Which part of each line, and of the whole height, lies at the position: the start, the centre
     * or the end. Default: the top-left corner. Wrapped text may also be justified. */
    pf_text_align align_x, align_y;
    pf_color shadow; /* of a copy that lies one dot down and to the right; default: none */

    /* Fonts must last while the style holds. A letter comes from the first that has it, and after
     * them all from the built-in one, which is also the default. */
    const pf_font *font, *fallbacks[PF_MAX_FALLBACKS];
    /* In dots; default: the font's own. A font of pictures takes the nearest multiple of its own.
     */
    int size;
    int wrap_width;     /* in pixels; default: lines end only at "\n" */
    int line_height;    /* in dots; default: the font's */
    int letter_spacing; /* dots to add after each */
    pf_color outline;   /* default: none */
    int outline_width;  /* in dots; default: 1 */
    pf_markup markup;
    pf_opt_number reveal; /* how many letters are drawn; the others keep their room. Default: all */
    double rotation;      /* about the position */
    bool bold, italic, underline, strikeout;
    bool crisp; /* each dot of a scalable font is ink or not, with no smoothing */
    bool no_kerning;
} pf_text_style_desc;

/* Sets how pf_draw_text draws. It holds for this canvas until it is cleared, or the draw callback
 * returns. Fails if a field is out of range. */
#define pf_text_set_style(canvas, ...)                                                             \
    pf_text_set_style_sized((canvas), (__VA_ARGS__), sizeof(pf_text_style_desc))
PF_API bool pf_text_set_style_sized(pf_canvas *canvas, const pf_text_style_desc *desc,
                                    size_t desc_size);

/* A value: the room that a text takes. */
typedef struct pf_text_metrics {
    pf_vec2 size; /* as pf_text_size gives it */
    int lines;
    int letters; /* as `reveal` counts them: all characters but those of tags, and "\r" */
} pf_text_metrics;

/* Measures what pf_draw_text would draw for "%s", with no canvas. The answer is the same on every
 * machine, so a tick may use it. All is 0 for NULL, or a style that is out of range. */
#define pf_text_measure(text, ...)                                                                 \
    pf_text_measure_sized((text), (__VA_ARGS__), sizeof(pf_text_style_desc))
PF_API pf_text_metrics pf_text_measure_sized(const char *text, const pf_text_style_desc *desc,
                                             size_t desc_size);

PF_END_API

#endif
