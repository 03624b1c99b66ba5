/* The values that every other header uses, and the rules that they all follow.
 *
 * There are four kinds of struct:
 * - Values, such as pf_vec2, never change. A handle, such as pf_sprite, is a value that names
 *   something that can die. Its `id` is 0 for none. A stale one does nothing, and is logged once.
 * - Opaque objects, such as pf_scene, are used through pointers.
 * - Descriptors (`_desc`) are filled with designated initialisers. Zero means the default, and
 *   NULL stands for all defaults. The call copies what it needs. Each such call is a macro over a
 *   `_sized` function, which tells the library how large your descriptor is, so it can grow.
 * - Records, such as pf_map, belong to the library and are read through const pointers. They grow
 *   at their end, so never make or copy one. Their strings are UTF-8 and never NULL.
 *
 * A call that fails returns false, NULL or a null handle, leaves things as they were, and sets and
 * logs the context's error. A call given a NULL object fails quietly, because the call that should
 * have made the object has reported why. So set-up needs one check, at its end.
 *
 * Lengths are in pixels, y grows downwards, and angles are in degrees, clockwise. */
#ifndef PLAYFIELD_TYPES_H
#define PLAYFIELD_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PF_BEGIN_API extern "C" {
#define PF_END_API }
#else
#define PF_BEGIN_API
#define PF_END_API
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define PF_API __attribute__((visibility("default")))
#else
#define PF_API
#endif

PF_BEGIN_API

/* A position, a size or a velocity. */
typedef struct pf_vec2 {
    double x, y;
} pf_vec2;

/* A whole pixel, or a cell. */
typedef struct pf_point {
    int x, y;
} pf_point;

/* A rectangle of whole pixels or cells, from its top-left corner. */
typedef struct pf_rect {
    int x, y, width, height;
} pf_rect;

/* A rectangle that need not lie on whole pixels. */
typedef struct pf_box {
    double x, y, width, height;
} pf_box;

/* 0xAARRGGBB with straight alpha, as editors show it. */
typedef uint32_t pf_color;

/* An opaque colour from 0xRRGGBB. */
#define PF_RGB(rgb) ((pf_color)(rgb) | 0xff000000U)
/* A colour from four channels, each 0 to 255. */
#define PF_RGBA(r, g, b, a)                                                                        \
    ((pf_color)(a) << 24 | (pf_color)(r) << 16 | (pf_color)(g) << 8 | (pf_color)(b))

/* 0xAARRGGBB with each colour channel multiplied by alpha, as frames hold it. */
typedef uint32_t pf_pixel;

/* A descriptor's number whose default is not zero. Give it with PF_SET. */
typedef struct pf_opt_number {
    double value;
    bool set;
} pf_opt_number;

/* A descriptor's vector whose default is not zero. Give it with PF_SET. */
typedef struct pf_opt_vec2 {
    double x, y;
    bool set;
} pf_opt_vec2;

/* A descriptor's colour whose default is not zero. Give it with PF_SET. */
typedef struct pf_opt_color {
    pf_color value;
    bool set;
} pf_opt_color;

/* Gives such a field a value, which may be a real zero: `.opacity = PF_SET(0)`, `.parallax =
 * PF_SET(0.5, 0)`. */
/* clang-format off */
#define PF_SET(...) {__VA_ARGS__, true}
/* clang-format on */

/* How a picture is mixed with what lies under it. docs/pixels.md gives the formulas. */
typedef enum pf_blend {
    PF_BLEND_NORMAL,
    PF_BLEND_ADD,
    PF_BLEND_MULTIPLY,
    PF_BLEND_SCREEN,
    PF_BLEND_OVERLAY,
    PF_BLEND_DARKEN,
    PF_BLEND_LIGHTEN,
    PF_BLEND_COLOR_DODGE,
    PF_BLEND_COLOR_BURN,
    PF_BLEND_HARD_LIGHT,
    PF_BLEND_SOFT_LIGHT,
    PF_BLEND_DIFFERENCE,
    PF_BLEND_EXCLUSION
} pf_blend;

/* What a layer's tint does to half-transparent pixels. Others come out the same either way. */
typedef enum pf_tint_mode {
    PF_TINT_MULTIPLY, /* multiplies them like any other */
    PF_TINT_WASH      /* pulls them towards the tint's colour, as Tiled does */
} pf_tint_mode;

PF_END_API

#endif
