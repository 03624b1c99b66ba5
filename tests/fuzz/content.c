/* Loads a file of any kind, and draws it. */
#include "fuzz/targets.h"

enum {
    MOST = 6 /* of each list, which is enough to meet what a few changed bytes have done */
};

typedef struct easel {
    pf_scene *scene;
    pf_view *view;
} easel;

static easel easel_begin(pf_context *context)
{
    pf_scene *scene = pf_scene_create(context, NULL);
    return (easel){scene, pf_view_create(scene, &(pf_view_desc){.width = 40, .height = 24})};
}

static pf_canvas *easel_canvas(easel on)
{
    return pf_layer_canvas(on.scene, pf_layer_create(on.scene, NULL));
}

static void easel_end(easel on)
{
    pf_view_render(on.view);
    pf_scene_set_time(on.scene, 0.3);
    pf_vec2 camera = pf_view_camera(on.view);
    pf_view_set_camera(on.view, (pf_vec2){camera.x - 7, camera.y - 3});
    pf_view_render(on.view);
    pf_scene_next_change(on.scene);
    pf_scene_destroy(on.scene);
}

/* Takes what a load gave, and releases it. */
static bool use_map(pf_context *context, const pf_map *map)
{
    if (!map)
        return false;
    easel on = easel_begin(context);
    pf_scene_add_map(on.scene, &(pf_scene_map_desc){.map = map});
    pf_view_set_camera(on.view, (pf_vec2){map->bounds.x, map->bounds.y});
    easel_end(on);
    for (int i = 0; i < map->layer_count && i < MOST; i++) {
        const pf_map_layer *layer = map->layers[i];
        pf_map_layer_tile(layer, layer->cells.x, layer->cells.y);
        const pf_object *object = pf_map_layer_object(layer, layer->object_count - 1);
        if (object)
            pf_map_find_object(map, object->id);
    }
    pf_map_release(map);
    return true;
}

static bool use_world(pf_context *context, const char *path)
{
    const pf_world *world = pf_world_load(context, path);
    bool loaded = world;
    for (int i = 0; loaded && i < world->entry_count && i < MOST; i++)
        loaded = use_map(context, pf_world_load_map(world, i));
    pf_world_release(world);
    return loaded;
}

static bool use_tileset(pf_context *context, const char *path)
{
    const pf_tileset *tileset = pf_tileset_load(context, path);
    if (!tileset)
        return false;
    easel on = easel_begin(context);
    pf_canvas *canvas = easel_canvas(on);
    pf_game *game = pf_game_create(
        &(pf_game_desc){.context = context, .headless = true, .width = 40, .height = 24});
    pf_class_register(game, &(pf_class_desc){.name = "it", .sheet = tileset});
    for (int i = 0; i < tileset->tile_count && i < MOST; i++) {
        pf_tile tile = {tileset, pf_tileset_tile_at(tileset, i)->id, (unsigned)i};
        pf_draw_tile(canvas, (pf_vec2){i, i}, tile);
        pf_draw_panel(canvas, (pf_vec2){0}, (pf_vec2){20, 20}, &(pf_panel_desc){.tile = tile});
        pf_entity it = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "it"});
        pf_entity_set_tile(game, it, tile);
        if (i < tileset->animation_count)
            pf_entity_play(game, it, tileset->animations[i]->name);
        pf_entity_set_play_speed(game, it, 16);
        pf_body_add(game, it, NULL);
    }
    pf_game_tick(game);
    pf_game_tick(game);
    pf_game_render(game, 1);
    pf_game_destroy(game);
    easel_end(on);
    pf_tileset_release(tileset);
    return true;
}

static bool use_picture(pf_context *context, const char *path)
{
    const pf_image *image = pf_image_load(context, path);
    easel on = easel_begin(context);
    pf_layer_create(on.scene, &(pf_layer_desc){.image = image});
    easel_end(on);
    pf_image_release(image);
    return image;
}

static bool use_font(pf_context *context, const char *path)
{
    const pf_font *font = pf_font_load(context, path);
    if (!font)
        return false;
    easel on = easel_begin(context);
    pf_canvas *canvas = easel_canvas(on);
    for (int fancy = 0; fancy < 2; fancy++) {
        pf_text_set_style(canvas, &(pf_text_style_desc){.font = font,
                                                        .size = 9 * fancy,
                                                        .wrap_width = 30 * fancy,
                                                        .outline = fancy ? PF_RGB(0) : 0,
                                                        .italic = fancy,
                                                        .underline = fancy});
        pf_draw_text(canvas, (pf_vec2){0}, PF_RGB(0xffffff),
                     "AAB a\xc3\xa9 A\xce\xa9\n\xe4\xb8\x80");
    }
    easel_end(on);
    pf_font_release(font);
    return true;
}

static bool use_sound(pf_context *context, const char *path)
{
    const pf_sound *sound = pf_sound_load(context, path);
    assert_true(!sound ||
                (sound->loop_start < sound->loop_end && sound->loop_end <= sound->seconds));
    pf_sound_release(sound);
    return sound;
}

static bool use_as(pf_context *context, const char *path, pf_file_kind kind)
{
    bool loaded = false;
    switch (kind) {
    case PF_FILE_MAP:
    case PF_FILE_WORLD:
        loaded = use_world(context, path);
        if (loaded)
            play_stage(context, path);
        break;
    case PF_FILE_TILESET:
        return use_tileset(context, path);
    case PF_FILE_TEMPLATE:
        return use_map(context, pf_template_load(context, path));
    case PF_FILE_PICTURE:
        return use_picture(context, path);
    case PF_FILE_FONT:
        return use_font(context, path);
    case PF_FILE_SOUND:
        return use_sound(context, path);
    case PF_FILE_NONE:
        break;
    }
    return loaded;
}

bool use_content(pf_context *context, const char *path)
{
    if (!use_as(context, path, pf_file_identify(context, path)))
        return false;
    /* It may name a file that is missing; but a pack that is written must be sound. */
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "made.pack"});
    pf_pack_add(writer, path);
    if (pf_pack_finish(writer) && !pf_pack_check(context, "made.pack") &&
        pf_context_error(context) != PF_ERROR_LIMIT)
        fail_msg("%s", pf_context_error_message(context));
    return true;
}

typedef struct tour {
    pf_context *context;
    int files;
} tour;

static void use_packed(void *user, const char *path, pf_file_kind kind)
{
    tour *so_far = user;
    if (so_far->files++ >= 2 * MOST)
        return;
    if (kind == PF_FILE_NONE)
        pf_data_release(pf_data_load(so_far->context, path));
    use_as(so_far->context, path, kind);
}

/* A game never checks a whole pack, so it is used even if that fails. */
bool use_pack(pf_context *context, const char *path)
{
    trusting_pieces = true;
    bool listed = pf_pack_list(context, path, use_packed, &(tour){.context = context});
    bool sound = pf_pack_check(context, path);
    trusting_pieces = false;
    return listed && sound;
}
