/* The calls on contexts, files, content, packs and mathematics. */
#include "misuse/monkey.h"

#define MAP ((const pf_map *)object(monkey.map))
#define MAP_LAYER ((const pf_map_layer *)object(monkey.map->layers[roll(monkey.map->layer_count)]))
#define PROPERTIES ((const pf_properties *)object(monkey.map->properties))
#define KEY word("dark|notes|music")
#define GRID ((const pf_grid *)object((pf_grid[]){grid()}))
#define WRITER ((pf_pack_writer *)object(monkey.writer))
#define WATCH ((pf_watch *)object(monkey.files))
#define SOME_PROPERTY                                                                              \
    .properties = &(pf_property_desc){KEY, CHOICE(pf_property_type, PF_PROPERTY_OBJECT), PATH,     \
                                      number(0, 1), color()},                                      \
    .property_count = length(1)

static void visit(void *user, const char *path, pf_file_kind kind)
{
    (void)user, (void)path, (void)kind;
}

static void loading(void)
{
    static const pf_color colors[16] = {PF_RGB(0xff0000), 0x80402010};
    static const uint8_t indices[16] = {0, 1, 200};
    LOOK(pf_version());
    LOOK(
        pf_context_destroy(pf_context_create(DESC(pf_context_desc, .max_nesting = integer(0, 9)))));
    LOOK(pf_context_error(CONTEXT), pf_context_error_message(CONTEXT));
    LOOK(pf_context_clear_error(CONTEXT), pf_context_pack_usage(CONTEXT));
    LOOK(pf_context_confine(CONTEXT, word(".")), pf_context_allow(CONTEXT, PATH),
         pf_context_confine(monkey.watch.context, NULL));
    TRY(pf_file_identify(CONTEXT, PATH));
    LOOK(pf_data_release(pf_data_load(CONTEXT, PATH)));
    LOOK(pf_image_release(pf_image_load(CONTEXT, PATH)));
    LOOK(pf_tileset_release(pf_tileset_load(CONTEXT, PATH)));
    LOOK(pf_map_release(pf_map_load(CONTEXT, PATH)));
    LOOK(pf_map_release(pf_template_load(CONTEXT, PATH)));
    LOOK(pf_world_release(pf_world_load(CONTEXT, PATH)));
    LOOK(pf_map_release(pf_world_load_map(object(monkey.world), integer(0, 1))));
    LOOK(pf_font_release(pf_font_load(CONTEXT, PATH)));
    LOOK(pf_sound_release(pf_sound_load(CONTEXT, PATH)));
    TRY(pf_image_save_png(IMAGE, word("out.png")));
    LOOK(pf_image_release(pf_image_create(
        CONTEXT, DESC(pf_image_desc, .width = length(4), .height = length(4), .pitch = length(4),
                      .colors = flag() ? colors : NULL, .indices = flag() ? indices : NULL,
                      .palette = object(colors), .palette_size = length(16)))));
    LOOK(pf_tileset_release(pf_tileset_create(
        CONTEXT,
        DESC(
            pf_tileset_desc, IMAGE, integer(0, 2), integer(0, 2), integer(0, 1), integer(0, 1),
            .offset = {integer(0, 1), integer(0, 1)},
            .animations =
                (pf_animation_desc[]){{word("run"), integer(0, 1), integer(0, 2), integer(0, 99),
                                       integer(0, 2), CHOICE(pf_play_direction, 3), NULL},
                                      {0}},
            .tile_animations = object(&(pf_tile_animation_desc){
                integer(0, 1), object(&(pf_tile_frame){integer(0, 1), integer(0, 99)}), length(1)}),
            .tile_animation_count = length(1)))));
    LOOK(pf_font_release(pf_font_load_grid(
        CONTEXT, DESC(pf_grid_font_desc, word("tiles.png"), integer(1, 2), integer(1, 2),
                      integer(0, 1), integer(0, 1), word("a|a\nb"), flag(), integer(0, 2), KEY))));
    LOOK(pf_watch_destroy(pf_watch_create(CONTEXT)));
    LOOK(pf_watch_begin(WATCH));
    LOOK(pf_watch_end(WATCH));
    LOOK(pf_watch_poll(WATCH), pf_watch_error(WATCH));
}

static void looking(void)
{
    LOOK(pf_map_find_layer(MAP, STAGE_LAYER), pf_map_find_object(MAP, integer(0, 5)));
    LOOK(pf_map_layer_tile(MAP_LAYER, integer(0, 3), integer(0, 3)));
    LOOK(pf_map_layer_object(MAP_LAYER, integer(0, 4)));
    LOOK(pf_tileset_find_tile(TILESET, integer(0, 9)), pf_tileset_tile_at(TILESET, integer(0, 9)));
    LOOK(pf_tileset_find_animation(TILESET, KEY), pf_tileset_named_tile(TILESET, word("走る")));
    LOOK(pf_properties_count(PROPERTIES), pf_properties_at(PROPERTIES, integer(0, 4)));
    LOOK(pf_properties_find(PROPERTIES, KEY), pf_properties_number(PROPERTIES, KEY, 0));
    LOOK(pf_properties_bool(PROPERTIES, KEY, false), pf_properties_string(PROPERTIES, KEY, NULL));
    LOOK(pf_properties_color(PROPERTIES, KEY, 0));
    LOOK(pf_grid_cell_rect(GRID, integer(-4, 4), integer(-4, 4)), pf_grid_cell_at(GRID, place()));
    LOOK(pf_grid_bounds(GRID, area()), pf_grid_project(GRID, place()));
    LOOK(pf_sin(number(0, 720)), pf_cos(number(0, 720)), pf_atan2(number(-1, 1), number(-1, 1)));
    LOOK(pf_vec2_length(place()), pf_vec2_distance(place(), place()));
    LOOK(pf_vec2_direction(place(), place()), pf_vec2_polar(number(0, 720), number(0, 9)));
    LOOK(pf_ease(CHOICE(pf_easing, PF_EASE_IN_OUT_BOUNCE), number(0, 1)));
    LOOK(pf_matrix_turn(place(), number(0, 360), extent()));
    LOOK(pf_clock_now(), pf_clock_sleep(flag() ? -1 : 0));
}

/* A few calls in about the right order, since a writer is of no use after a failure. */
static bool write_a_pack(void)
{
    pf_tile tiles[PF_CHUNK_SIDE * PF_CHUNK_SIDE] = {tile()};
    monkey.writer = pf_pack_begin(CONTEXT, DESC(pf_pack_desc, word("a.pack"),
                                                flag() ? NULL : word("."), .for_zipping = flag()));
    if (flag())
        pf_pack_add(WRITER, PATH);
    if (flag())
        pf_pack_add_data(WRITER, KEY, object("ab"), (size_t)roll(3));
    pf_pack_begin_map(WRITER, DESC(pf_pack_map_desc, word("map"), grid(), integer(0, 0),
                                   integer(0, 0), SOME_PROPERTY));
    pf_map_layer_kind kind = CHOICE(pf_map_layer_kind, PF_MAP_LAYER_IMAGE);
    pf_pack_add_layer(WRITER, DESC(pf_pack_layer_desc, KEY, .kind = kind, .offset = place(),
                                   .parallax = maybe_vec2(0, 2), .image = IMAGE, SOME_PROPERTY));
    if (kind == PF_MAP_LAYER_TILES || rarely())
        pf_pack_add_chunk(WRITER, integer(0, 0), (pf_point){integer(-1, 1), integer(-1, 1)},
                          object(tiles));
    if (kind == PF_MAP_LAYER_OBJECTS || rarely())
        pf_pack_add_object(WRITER, integer(0, 0),
                           DESC(pf_pack_object_desc, integer(0, 3), KEY, CLASS,
                                CHOICE(pf_shape, PF_SHAPE_POLYLINE), place(), extent(),
                                number(0, 90), .tile = flag() ? tile() : (pf_tile){0},
                                .points = object((pf_vec2[]){place(), place()}),
                                .point_count = length(2)));
    if (!rarely())
        pf_pack_end_map(WRITER);
    if (flag())
        pf_pack_add_world(WRITER, word("world"),
                          object(&(pf_pack_placement){word("map"), {integer(0, 9), integer(0, 9)}}),
                          length(1));
    if (rarely()) {
        pf_pack_cancel(monkey.writer);
        return true;
    }
    bool written = pf_pack_finish(monkey.writer);
    if (written && pf_context_error(monkey.watch.context) == PF_OK &&
        pf_file_identify(monkey.watch.context, "a.pack/map") &&
        !pf_pack_check(monkey.watch.context, "a.pack"))
        fail_msg("%s", pf_context_error_message(monkey.watch.context));
    return written;
}

void content_calls(void)
{
    loading();
    looking();
    TRY(write_a_pack());
    TRY(pf_pack_list(CONTEXT, word("a.pack"), rarely() ? NULL : visit, NULL));
    TRY(pf_pack_check(CONTEXT, word("a.pack")));
}
