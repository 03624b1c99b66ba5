/* Frames become tiles, tags named animations, and slices the shapes of tiles. */
#include "import/aseprite/sheet.h"

#include "base/numbers.h"
#include "content/tileset.h"
#include "import/property_list.h"
#include <playfield/map.h>

#include <stdio.h>
#include <string.h>

enum {
    USES_PER_TILE = 4 /* of frames by slices, and by tags */
};

int pfi_sheet_columns(int count, pf_point size)
{
    if ((int64_t)count * size.x <= PF_MAX_IMAGE_SIDE)
        return count;
    int most = pfi_max(PF_MAX_IMAGE_SIDE / size.x, 1);
    int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

void pfi_sheet_free(pfi_sheet *sheet)
{
    pf_context *context = sheet->arena.context;
    pfi_free(context, sheet->frames.items);
    pfi_free(context, sheet->tags.items);
    pfi_free(context, sheet->slices.items);
    pfi_free(context, sheet->keys.items);
    pfi_arena_free(&sheet->arena);
}

static void add_animation(const pfi_sheet *sheet, pfi_tileset *tileset, pfi_sheet_tag tag)
{
    pf_animation_frame *frames;
    pf_animation *animation =
        pfi_tileset_add_animation(tileset, tag.name, tag.to - tag.from + 1, &frames);
    if (!animation)
        return;
    animation->direction = tag.direction;
    animation->repeats = tag.repeats;
    for (int id = tag.from; id <= tag.to; id++) {
        const pfi_sheet_frame *frame = &sheet->frames.items[id];
        *frames++ = (pf_animation_frame){id, frame->milliseconds,
                                         pfi_tileset_event_of(tileset, &tileset->tiles[id])};
    }
}

static void add_animations(pfi_load *load, const pfi_sheet *sheet, pfi_tileset *tileset)
{
    int last = tileset->record.tile_count - 1;
    if (!sheet->tags.count)
        add_animation(sheet, tileset, (pfi_sheet_tag){"default", .to = last});
    for (size_t i = 0; i < sheet->tags.count && pfi_load_ok(load); i++) {
        pfi_sheet_tag tag = sheet->tags.items[i];
        tag.to = pfi_min(tag.to, last);
        if (tag.from <= tag.to) {
            add_animation(sheet, tileset, tag);
        } else {
            char cause[128];
            snprintf(cause, sizeof cause, "tag \"%.60s\" has no frames, and is left out", tag.name);
            pfi_load_warn(load, tileset->record.path, 0, cause);
        }
    }
}

static void add_user_data(pfi_property_list *list, pfi_user_data data)
{
    if (data.text && *data.text)
        pfi_list_add_string(list, "data", data.text);
    if (data.color)
        pfi_list_add_color(list, "color", data.color);
}

/* NULL where the slice is hidden. */
static const pf_object *shape_of(const pfi_slice_key *key, pf_object shape, pfi_user_data data,
                                 pfi_arena *arena)
{
    pf_rect bounds = key->bounds, center = key->center;
    if (bounds.width < 1 || bounds.height < 1)
        return NULL;
    pfi_property_list list = {.arena = arena};
    add_user_data(&list, data);
    if (key->has_pivot) {
        pfi_list_add_int(&list, "pivot_x", key->pivot.x);
        pfi_list_add_int(&list, "pivot_y", key->pivot.y);
    }
    if (key->has_center) {
        pfi_list_add_int(&list, "left", center.x);
        pfi_list_add_int(&list, "top", center.y);
        pfi_list_add_int(&list, "right", bounds.width - center.x - center.width);
        pfi_list_add_int(&list, "bottom", bounds.height - center.y - center.height);
    }
    shape.position = (pf_vec2){bounds.x, bounds.y};
    shape.size = (pf_vec2){bounds.width, bounds.height};
    shape.properties = pfi_list_to_set(&list);
    return pfi_arena_copy(arena, &shape, 1, sizeof shape);
}

/* Each tile has room for a shape from every slice. */
static void add_slice(const pfi_sheet *sheet, size_t index, pfi_tileset *tileset)
{
    const pfi_sheet_slice *slice = &sheet->slices.items[index];
    const pf_object plain = {.id = (int)index + 1,
                             .name = pfi_keep_string(&tileset->arena, slice->name),
                             .class_name = "",
                             .opacity = 1,
                             .visible = true,
                             .template_path = ""};
    const pf_object *shape = NULL;
    size_t next = slice->first_key, end = next + slice->key_count;
    for (int id = 0; id < tileset->record.tile_count; id++) {
        size_t was = next;
        while (next < end && sheet->keys.items[next].frame <= id)
            next++;
        if (next != was)
            shape =
                shape_of(&sheet->keys.items[next - 1], plain, slice->user_data, &tileset->arena);
        pf_tile_info *tile = &tileset->tiles[id];
        if (shape)
            ((const pf_object **)tile->shapes)[tile->shape_count++] = shape;
    }
}

static void add_slices(const pfi_sheet *sheet, pfi_tileset *tileset)
{
    size_t count = sheet->slices.count;
    const pf_object **room =
        pfi_arena_alloc(&tileset->arena, count * sheet->frames.count, sizeof *room);
    if (!room)
        return;
    for (size_t i = 0; i < sheet->frames.count; i++)
        tileset->tiles[i].shapes = room + i * count;
    for (size_t i = 0; i < count; i++)
        add_slice(sheet, i, tileset);
}

static void describe_frame(const pfi_sheet_frame *frame, pfi_arena *arena, pf_tile_info *tile)
{
    pfi_property_list list = {.arena = arena};
    pfi_list_add_int(&list, "milliseconds", frame->milliseconds);
    if (frame->event && *frame->event)
        pfi_list_add_string(&list, "event", frame->event);
    for (int i = 0; i < tile->shape_count; i++) {
        const pf_object *shape = tile->shapes[i];
        const pf_property *x = pf_properties_find(shape->properties, "pivot_x");
        if (!x)
            continue;
        pfi_list_add_int(&list, "pivot_x", shape->position.x + x->number);
        pfi_list_add_int(&list, "pivot_y",
                         shape->position.y + pf_properties_number(shape->properties, "pivot_y", 0));
        break;
    }
    tile->properties = pfi_list_to_set(&list);
}

static bool within_limit(pf_context *context, const pfi_sheet *sheet, const char *path)
{
    uint64_t uses = (uint64_t)sheet->slices.count * sheet->frames.count;
    for (size_t i = 0; i < sheet->tags.count; i++)
        uses += (uint64_t)pfi_max(sheet->tags.items[i].to - sheet->tags.items[i].from, 0);
    uint64_t most = USES_PER_TILE * (uint64_t)context->settings.max_tiles;
    return uses <= most ||
           pfi_fail(context, PF_ERROR_LIMIT,
                    "%s: the frames of its tags and slices are past the limit of %llu", path,
                    (unsigned long long)most);
}

/* The file's name, without its folder and its ending. */
static const char *name_of(const char *path, pfi_arena *arena)
{
    for (const char *at = path; *at; at++)
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    const char *dot = strrchr(path, '.');
    return pfi_keep_part(arena, path, dot ? (size_t)(dot - path) : strlen(path));
}

const pf_tileset *pfi_sheet_tileset(pfi_load *load, const pfi_sheet *sheet, const char *path,
                                    const pfi_image *image, pf_point size)
{
    pfi_tileset *tileset =
        within_limit(load->context, sheet, path) ? pfi_tileset_new(load->context) : NULL;
    if (!tileset)
        return NULL;
    pf_tileset *set = &tileset->record;
    set->path = pfi_keep_string(&tileset->arena, path);
    set->name = name_of(path, &tileset->arena);
    set->tile_width = set->shape_grid_width = size.x;
    set->tile_height = set->shape_grid_height = size.y;
    if (!pfi_tileset_cut(tileset, &image->record, 0, path))
        return set;
    set->tile_count = (int)sheet->frames.count; /* the last row may not be full */
    pfi_property_list list = {.arena = &tileset->arena};
    add_user_data(&list, sheet->user_data);
    set->properties = pfi_list_to_set(&list);
    if (sheet->slices.count)
        add_slices(sheet, tileset);
    for (int id = 0; id < set->tile_count; id++)
        describe_frame(&sheet->frames.items[id], &tileset->arena, &tileset->tiles[id]);
    add_animations(load, sheet, tileset);
    return set;
}
