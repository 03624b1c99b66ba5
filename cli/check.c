/* playfield check: loads a file, and says what is in it. */
#include "command.h"
#include "level.h"

#include <stdio.h>
#include <string.h>

static void print_quoted(const char *before, const char *text)
{
    printf("%s\"", before);
    print_text(text);
    putchar('"');
}

/* Adds to a line's list, unless there are none. */
static void print_count(int count, const char *noun)
{
    if (count)
        printf(", %d %s%s", count, noun, plural(count));
}

static void describe_tileset(const pf_tileset *tileset)
{
    int animations = 0, shapes = 0;
    for (int i = 0; i < tileset->tile_count; i++) {
        const pf_tile_info *tile = pf_tileset_tile_at(tileset, i);
        animations += tile->frame_count > 0;
        shapes += tile->shape_count;
    }
    print_quoted("tileset ", tileset->name);
    printf(": %d tile%s of %s%dx%d", tileset->tile_count, plural(tileset->tile_count),
           tileset->image ? "" : "up to ", tileset->tile_width, tileset->tile_height);
    print_count(animations, "animation");
    print_count(shapes, "collision shape");
    print_count(tileset->wang_set_count, "Wang set");
    putchar('\n');
}

static void describe_tilesets(const pf_map *map)
{
    for (int i = 0; i < map->tileset_count; i++) {
        printf("  ");
        describe_tileset(map->tilesets[i]);
    }
}

static void describe_content(const pf_map_layer *layer)
{
    switch (layer->kind) {
    case PF_MAP_LAYER_TILES:
        if (layer->cells.width)
            printf("tiles in %dx%d cells from %d,%d", layer->cells.width, layer->cells.height,
                   layer->cells.x, layer->cells.y);
        else
            printf("no tiles");
        break;
    case PF_MAP_LAYER_OBJECTS:
        printf("%d object%s", layer->object_count, plural(layer->object_count));
        break;
    case PF_MAP_LAYER_IMAGE:
        if (layer->image)
            printf("a picture of %dx%d", layer->image->width, layer->image->height);
        else
            printf("no picture");
        break;
    case PF_MAP_LAYER_GROUP:
        printf("a group");
        break;
    }
}

static void describe_layer(const pf_map_layer *layer)
{
    for (const pf_map_layer *group = layer->group; group; group = group->group)
        printf("  ");
    print_quoted("  layer ", layer->name);
    printf(": ");
    describe_content(layer);
    if (layer->repeat_x || layer->repeat_y)
        printf(", repeated");
    if (layer->offset.x != 0 || layer->offset.y != 0)
        printf(", offset %g,%g", layer->offset.x, layer->offset.y);
    if (layer->parallax.x != 1 || layer->parallax.y != 1)
        printf(", parallax %g,%g", layer->parallax.x, layer->parallax.y);
    if (layer->opacity != 1)
        printf(", opacity %g", layer->opacity);
    puts(layer->visible ? "" : ", hidden");
}

static void describe_map(const pf_map *map)
{
    static const char *const orientations[] = {
        [PF_ORTHOGONAL] = "orthogonal", [PF_ISOMETRIC] = "isometric", [PF_STAGGERED] = "staggered",
        [PF_HEXAGONAL] = "hexagonal",   [PF_OBLIQUE] = "oblique",
    };
    print_text(map->path);
    printf(": %s map, ", orientations[map->grid.orientation]);
    if (map->infinite)
        printf("infinite, ");
    else
        printf("%dx%d ", map->width, map->height);
    printf("cells of %dx%d, %dx%d pixels from %d,%d\n", map->grid.cell_width, map->grid.cell_height,
           map->bounds.width, map->bounds.height, map->bounds.x, map->bounds.y);
    describe_tilesets(map);
    for (int i = 0; i < map->layer_count; i++)
        describe_layer(map->layers[i]);
}

/* Takes what a load gave, and releases it. */
static bool check_map(const pf_map *map)
{
    if (!map)
        return false;
    describe_map(map);
    pf_map_release(map);
    return true;
}

static bool check_maps(const pf_world *world)
{
    print_text(world->path);
    printf(": world of %d map%s\n", world->entry_count, plural(world->entry_count));
    bool sound = true;
    for (int i = 0; sound && i < world->entry_count; i++)
        sound = check_map(pf_world_load_map(world, i));
    return sound;
}

static bool check_world(pf_context *context, const char *path)
{
    const pf_world *world = pf_world_load(context, path);
    if (!world)
        return false;
    /* A project stands for all its worlds, unless the path names one. */
    const pf_properties *all = worlds_beside(world);
    for (int i = 0; i < pf_properties_count(all); i++)
        if (strcmp(pf_properties_at(all, i)->string, path) == 0)
            all = NULL;
    bool sound = all || check_maps(world);
    for (int i = 0; sound && i < pf_properties_count(all); i++) {
        const pf_world *one = pf_world_load(context, pf_properties_at(all, i)->string);
        sound = one && check_maps(one);
        pf_world_release(one);
    }
    pf_world_release(world);
    return sound;
}

static bool check_tileset(pf_context *context, const char *path)
{
    const pf_tileset *tileset = pf_tileset_load(context, path);
    if (!tileset)
        return false;
    print_text(path);
    printf(": ");
    describe_tileset(tileset);
    for (int i = 0; i < tileset->animation_count; i++) {
        const pf_animation *animation = tileset->animations[i];
        print_quoted("  animation ", animation->name);
        printf(": %d frame%s\n", animation->frame_count, plural(animation->frame_count));
    }
    pf_tileset_release(tileset);
    return true;
}

static bool check_picture(pf_context *context, const char *path)
{
    const pf_image *image = pf_image_load(context, path);
    if (!image)
        return false;
    print_text(path);
    printf(": %s picture of %dx%d", image->indices ? "indexed" : "true-colour", image->width,
           image->height);
    print_count(image->indices ? image->palette_size : 0, "colour");
    putchar('\n');
    pf_image_release(image);
    return true;
}

static bool check_font(pf_context *context, const char *path)
{
    const pf_font *font = pf_font_load(context, path);
    if (!font)
        return false;
    print_text(path);
    print_quoted(font->scalable ? ": scalable font " : ": font ", font->name);
    if (!font->scalable)
        printf(" of size %d", font->size);
    print_count(font->character_count, "character");
    putchar('\n');
    pf_font_release(font);
    return true;
}

static bool check_sound(pf_context *context, const char *path)
{
    const pf_sound *sound = pf_sound_load(context, path);
    if (!sound)
        return false;
    print_text(path);
    printf(": %s sound of %.3f seconds at %d Hz", sound->channels == 1 ? "mono" : "stereo",
           sound->seconds, sound->rate);
    if (sound->loop_start > 0 || sound->loop_end < sound->seconds)
        printf(", with a loop from %.3f to %.3f", sound->loop_start, sound->loop_end);
    putchar('\n');
    pf_sound_release(sound);
    return true;
}

static bool check_template(pf_context *context, const char *path)
{
    const pf_map *map = pf_template_load(context, path);
    if (!map)
        return false;
    const pf_object *object = pf_map_layer_object(map->layers[0], 0);
    print_text(path);
    print_quoted(": template of object ", object->name);
    print_quoted(", class ", object->class_name);
    putchar('\n');
    describe_tilesets(map);
    pf_map_release(map);
    return true;
}

static bool check_file(pf_context *context, const char *path, pf_file_kind kind)
{
    switch (kind) {
    case PF_FILE_MAP:
        return check_map(pf_map_load(context, path));
    case PF_FILE_WORLD:
        return check_world(context, path);
    case PF_FILE_TILESET:
        return check_tileset(context, path);
    case PF_FILE_TEMPLATE:
        return check_template(context, path);
    case PF_FILE_PICTURE:
        return check_picture(context, path);
    case PF_FILE_FONT:
        return check_font(context, path);
    case PF_FILE_SOUND:
        return check_sound(context, path);
    case PF_FILE_NONE:
        break;
    }
    return false;
}

/* The pack has been checked, and a world's maps are files of their own. */
static void describe_packed_file(void *context, const char *path, pf_file_kind kind)
{
    if (kind == PF_FILE_NONE || kind == PF_FILE_WORLD) {
        print_text(path);
        puts(kind == PF_FILE_NONE ? ": data" : ": world");
    } else {
        check_file(context, path, kind);
    }
}

static bool check_pack(pf_context *context, const char *path)
{
    return pf_pack_check(context, path) &&
           pf_pack_list(context, path, describe_packed_file, context) &&
           pf_context_error(context) == PF_OK;
}

static exit_status check(const invocation *call)
{
    pf_context *context = call->context;
    if (is_named_as_pack(call->file)
            ? !check_pack(context, call->file)
            : !check_file(context, call->file, pf_file_identify(context, call->file)))
        return STATUS_FAILED;
    printf("No errors, %d warning%s.\n", call->warnings, plural(call->warnings));
    return STATUS_DONE;
}

const command check_command = {
    .name = "check",
    .arguments = "FILE",
    .summary = "Load a file and all that it refers to, and say what is in it",
    .details = "FILE is a map, a world, a tileset, a template, a sprite, a picture, a font, a\n"
               "sound or a pack. Warnings go to standard error, and leave the exit status at 0.\n",
    .run = check,
};
