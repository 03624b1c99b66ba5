/* The calls on scenes, canvases, shaders and windows. */
#include "misuse/monkey.h"

#define VIEW ((pf_view *)object(monkey.own.view))
#define SHADER ((pf_shader *)object(monkey.shader))
#define LAYER HANDLE(layers)
#define SPRITE HANDLE(sprites)
#define PALETTE HANDLE(palettes)
#define SOME_PALETTE (roll(4) ? (pf_palette){0} : PALETTE)
#define BLEND CHOICE(pf_blend, PF_BLEND_EXCLUSION)
#define TEXT word("A b|{#ff0000}AA{/}\n\xce\xa9")
#define UNIFORM word("u_a|u_b")
#define SPRITE_DESC                                                                                \
    DESC(pf_sprite_desc, LAYER, flag() ? tile() : (pf_tile){0},                                    \
         roll(3) ? NULL : monkey.images[roll(2)], place(), extent(), flag() * number(0, 360),      \
         maybe_vec2(-2, 2), maybe(0, 1), .flash = color(), .blend = BLEND,                         \
         .palette = SOME_PALETTE, .depth = integer(-1, 1))
#define FLOOR                                                                                      \
    DESC(pf_floor_desc, place(), number(0, 360), number(0, 32), place(), number(0, 64),            \
         number(0, 256), color())
#define MATRIX                                                                                     \
    (roll(3) ? (pf_matrix){0}                                                                      \
             : (pf_matrix){number(-2, 2), number(-2, 2), number(-9, 9), number(-2, 2),             \
                           number(-2, 2), number(-9, 9)})
#define EFFECT                                                                                     \
    DESC(pf_effect_desc, object(&(pf_row_desc){place(), MATRIX, SOME_PALETTE, .flash = color()}),  \
         length(1), integer(0, 9), object((double[]){number(0, 9), number(0, 9)}), length(2),      \
         integer(0, 4), integer(0, 3), flag() ? area() : (pf_rect){0}, MATRIX,                     \
         flag() ? FLOOR : NULL, flag())
#define TEXT_STYLE                                                                                 \
    DESC(pf_text_style_desc, integer(0, 2), CHOICE(pf_text_align, 3), CHOICE(pf_text_align, 2),    \
         color(), flag() ? monkey.font : NULL, .size = integer(0, 9),                              \
         .wrap_width = integer(0, 20), .line_height = integer(0, 9),                               \
         .letter_spacing = integer(-1, 1), .outline = color(), .outline_width = integer(0, 2),     \
         .markup = CHOICE(pf_markup, 2), .reveal = maybe(0, 4),                                    \
         .rotation = flag() * number(0, 360), .bold = flag(), .italic = flag(),                    \
         .underline = flag())
#define PANEL                                                                                      \
    DESC(pf_panel_desc, flag() ? tile() : (pf_tile){0}, monkey.images[0],                          \
         rarely() ? word("body") : NULL, integer(0, 1), integer(0, 1), integer(0, 1),              \
         integer(0, 1), .stretch = flag())

static const pf_color colors[256] = {PF_RGB(0x102030), 0x80ffffff};

static pf_canvas *canvas(void)
{
    return object(monkey.canvas ? monkey.canvas : pf_layer_canvas(monkey.own.scene, LAYER));
}

static void scenes_and_views(void)
{
    LOOK(pf_scene_destroy(pf_scene_create(CONTEXT, DESC(pf_scene_desc, .simd = word("scalar")))));
    LOOK(pf_scene_simd(SCENE), pf_scene_next_change(SCENE), pf_scene_waiting_count(SCENE));
    TRY(pf_scene_set_workers(SCENE, integer(0, 0)));
    LOOK(pf_scene_set_time(SCENE, number(0, 4)));
    TRY(pf_scene_set_budget(SCENE,
                            DESC(pf_budget_desc, integer(0, 2), integer(0, 1), integer(0, 2))));
    TRY(pf_scene_prepare(SCENE));
    TRY(pf_scene_prepare_all(SCENE));
    TRY(pf_scene_add_map(SCENE, DESC(pf_scene_map_desc, object(monkey.map), place(), flag())));
    LOOK(pf_scene_layer_at(SCENE, integer(0, pf_scene_layer_count(SCENE))));
    LOOK(pf_scene_find_layer(SCENE, STAGE_LAYER));
    LOOK(pf_view_destroy(pf_view_create(
        SCENE, DESC(pf_view_desc, integer(1, 9), integer(1, 9), .camera = place()))));
    for (int often = 0; often < 4; often++)
        TRY(pf_view_render(VIEW));
    LOOK(pf_image_release(pf_frame_to_image(pf_view_render(VIEW))));
    TRY(pf_view_set_camera(VIEW, place()));
    TRY(pf_view_resize(VIEW, integer(1, 40), integer(1, 24)));
    TRY(pf_view_show_damage(VIEW, flag()));
    LOOK(pf_view_camera(VIEW), pf_view_set_background(VIEW, color()));
    LOOK(pf_view_set_mask(VIEW, color() | 1));
    MAKE(palettes, pf_palette_of_image(SCENE, IMAGE));
    MAKE(palettes, pf_palette_create(SCENE, object(colors), length(256)));
    LOOK(pf_palette_destroy(SCENE, PALETTE));
    TRY(pf_palette_set_colors(SCENE, PALETTE, integer(0, 9), object(colors), integer(0, 9)));
    TRY(pf_palette_cycle(SCENE, PALETTE, integer(0, 2), integer(0, 4), integer(-50, 50)));
}

static void layers(void)
{
    for (int often = 0; often < 3; often++)
        MAKE(layers,
             pf_layer_create(SCENE, DESC(pf_layer_desc, STAGE_LAYER, grid(), flag() ? IMAGE : NULL,
                                         !roll(4), !roll(4), integer(2, 2), integer(2, 2), !roll(4),
                                         roll(4) ? (pf_layer){0} : LAYER, CHOICE(pf_sort, 1),
                                         place(), maybe_vec2(0, 2), maybe(0, 1), .blend = BLEND,
                                         .palette = SOME_PALETTE)));
    LOOK(pf_layer_destroy(SCENE, LAYER));
    LOOK(pf_layer_name(SCENE, LAYER), pf_layer_source(SCENE, LAYER),
         pf_layer_visible(SCENE, LAYER));
    TRY(pf_layer_set_visible(SCENE, LAYER, roll(4)));
    TRY(pf_layer_set_offset(SCENE, LAYER, place()));
    TRY(pf_layer_set_parallax(SCENE, LAYER, extent()));
    TRY(pf_layer_set_parallax_origin(SCENE, LAYER, place()));
    TRY(pf_layer_set_opacity(SCENE, LAYER, number(0, 1)));
    TRY(pf_layer_set_tint(SCENE, LAYER, color()));
    TRY(pf_layer_set_blend(SCENE, LAYER, BLEND));
    TRY(pf_layer_set_palette(SCENE, LAYER, PALETTE));
    TRY(pf_layer_set_sort(SCENE, LAYER, CHOICE(pf_sort, 1)));
    TRY(pf_layer_set_mask(SCENE, LAYER, color()));
    TRY(pf_layer_set_image(SCENE, LAYER, IMAGE));
    TRY(pf_layer_reorder(SCENE, LAYER, LAYER));
    TRY(pf_layer_set_tile(SCENE, LAYER, integer(0, 4), integer(0, 4), tile()));
    LOOK(pf_layer_tile(SCENE, LAYER, integer(0, 4), integer(0, 4)));
    TRY(pf_layer_set_effect(SCENE, LAYER, EFFECT));
    TRY(pf_stage_set_effect(GAME, STAGE_LAYER, EFFECT));
    LOOK(pf_floor_project(FLOOR, place(), object(&(pf_vec2){0})));
}

static void sprites(void)
{
    for (int often = 0; often < 4; often++)
        MAKE(sprites, pf_sprite_create(SCENE, SPRITE_DESC));
    LOOK(pf_sprite_destroy(SCENE, SPRITE));
    TRY(pf_sprite_set_position(SCENE, SPRITE, place()));
    TRY(pf_sprite_set_positions(SCENE, object(some_toys()->sprites),
                                object((pf_vec2[]){place(), place()}), length(2)));
    TRY(pf_sprite_set_tile(SCENE, SPRITE, tile()));
    TRY(pf_sprite_set_image(SCENE, SPRITE, IMAGE));
    TRY(pf_sprite_set_flips(SCENE, SPRITE, (unsigned)integer(0, 7)));
    TRY(pf_sprite_set_origin(SCENE, SPRITE, place()));
    TRY(pf_sprite_set_rotation(SCENE, SPRITE, number(0, 360)));
    TRY(pf_sprite_set_scale(SCENE, SPRITE, extent()));
    TRY(pf_sprite_set_opacity(SCENE, SPRITE, number(0, 1)));
    TRY(pf_sprite_set_tint(SCENE, SPRITE, color()));
    TRY(pf_sprite_set_flash(SCENE, SPRITE, color()));
    TRY(pf_sprite_set_blend(SCENE, SPRITE, BLEND));
    TRY(pf_sprite_set_palette(SCENE, SPRITE, PALETTE));
    TRY(pf_sprite_set_depth(SCENE, SPRITE, integer(-1, 1)));
    TRY(pf_sprite_set_visible(SCENE, SPRITE, roll(4)));
    TRY(pf_sprite_set_layer(SCENE, SPRITE, LAYER));
    TRY(pf_sprite_stand(SCENE, SPRITE, place(), number(0, 2)));
}

static void drawing(void)
{
    LOOK(pf_canvas_clear(canvas()));
    LOOK(pf_draw_tile(pf_canvas_world(canvas()), place(), tile()));
    LOOK(pf_draw_tile(pf_canvas_screen(canvas()), place(), tile()));
    TRY(pf_draw_sprite(canvas(), SPRITE_DESC));
    TRY(pf_draw_rect(canvas(), place(), extent(), color()));
    TRY(pf_draw_rect_outline(canvas(), place(), extent(), color()));
    TRY(pf_draw_line(canvas(), place(), place(), color()));
    TRY(pf_draw_circle(canvas(), place(), number(0, 8), color()));
    TRY(pf_draw_circle_outline(canvas(), place(), number(0, 8), color()));
    TRY(pf_draw_panel(canvas(), place(), extent(), PANEL));
    TRY(pf_text_set_style(canvas(), TEXT_STYLE));
    TRY(pf_draw_text(canvas(), place(), color(), "{#00ff00}A%c\nA", ' ' + roll(200)));
    LOOK(pf_text_size(canvas(), "A %d", roll(99)), pf_text_measure(TEXT, TEXT_STYLE));
    TRY(pf_menu_set_style(GAME,
                          DESC(pf_menu_style_desc, maybe_vec2(0, 20), integer(0, 30), maybe(0, 4),
                               maybe(0, 2), flag() ? TEXT_STYLE : NULL, integer(0, 2),
                               .panel = flag() ? PANEL : NULL, .prompt = TEXT)));
}

/* It opens no window, so those calls get NULL. tests/window has real ones. */
static void shaders_and_windows(void)
{
    LOOK(pf_shader_release(pf_shader_create(CONTEXT, TEXT)));
    LOOK(pf_shader_release(pf_shader_load(CONTEXT, word("crt|grade|tiles.tsx"))));
    TRY(pf_shader_set_source(SHADER, word("uniform float u_a;|uniform vec2 u_b[2];")));
    TRY(pf_shader_reload(SHADER));
    TRY(pf_shader_set_number(SHADER, UNIFORM, number(0, 1)));
    TRY(pf_shader_set_vec2(SHADER, UNIFORM, place()));
    TRY(pf_shader_set_color(SHADER, UNIFORM, color()));
    TRY(pf_shader_set_numbers(SHADER, UNIFORM, object((double[]){number(0, 1), 2}), length(2)));
    TRY(pf_shader_set_image(SHADER, UNIFORM, IMAGE));
    TRY(pf_game_set_shader(GAME, SHADER));
    LOOK(pf_window_destroy(pf_window_create(CONTEXT, &(pf_window_desc){.width = -1 - roll(9)})));
    LOOK(pf_window_present(NULL, NULL), pf_window_describe(NULL), pf_window_set_title(NULL, TEXT));
    LOOK(pf_window_set_fullscreen(NULL, true), pf_window_set_fit(NULL, PF_FIT_SHAPE));
    LOOK(pf_window_set_zoom(NULL, 1), pf_window_set_typing(NULL, true));
    LOOK(pf_window_set_shader(NULL, SHADER));
    LOOK(pf_event_poll(CONTEXT, object(&(pf_event){0})), pf_event_wait(CONTEXT, number(0, 1)));
    LOOK(pf_pad_rumble(CONTEXT, integer(0, 1), number(0, 1), number(0, 1), number(0, 1)));
}

void scene_calls(void)
{
    scenes_and_views();
    layers();
    sprites();
    drawing();
    shaders_and_windows();
}
