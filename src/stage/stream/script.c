#include "stage/stream/script.h"

#include "base/watch.h"
#include "stage/factory.h"

void pfi_script_free(void *script)
{
    pfi_script *inside = script;
    pf_context *context = inside->arena.context;
    pfi_script_forget(inside, 0);
    pf_world_release(inside->world);
    pf_watch_destroy(inside->watch);
    pfi_free(context, inside->acquaintances.items);
    pfi_table_free(context, &inside->acquaintance_places);
    pfi_arena_free(&inside->arena);
    pfi_free(context, inside);
}

static size_t count_entities(const pf_entity_desc *array, size_t size)
{
    size_t count = 0;
    while (pfi_entity_desc_at(array, count, size).class_name)
        count++;
    return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): the check has bounded it */
static bool copy_entities(pfi_arena *arena, const pf_entity_desc **array, size_t size)
{
    size_t count = count_entities(*array, size);
    pf_entity_desc *copies = count ? pfi_arena_alloc(arena, count + 1, sizeof *copies) : NULL;
    for (size_t i = 0; copies && i < count; i++) {
        pf_entity_desc *copy = &copies[i];
        *copy = pfi_entity_desc_at(*array, i, size);
        if (copy->args.size)
            copy->args.data = pfi_arena_copy(arena, copy->args.data, copy->args.size, 1);
        if ((copy->args.size && !copy->args.data) ||
            !pfi_arena_keep_string(arena, &copy->class_name) ||
            !pfi_arena_keep_string(arena, &copy->name) ||
            !pfi_arena_keep_string(arena, &copy->layer) ||
            !copy_entities(arena, &copy->children, size))
            return false;
    }
    *array = copies;
    return copies || !count;
}

pf_point pfi_sector_for(pfi_box box)
{
    if (box.right - box.left > PFI_SECTOR_SIDE || box.bottom - box.top > PFI_SECTOR_SIDE)
        return PFI_EVERYWHERE;
    return (pf_point){box.left >> PFI_SECTOR_SHIFT, box.top >> PFI_SECTOR_SHIFT};
}

/* NOLINTNEXTLINE(misc-no-recursion): the check has bounded it */
static pfi_box box_of_entry(const pf_entity_desc *entry, pf_vec2 from)
{
    pf_vec2 at = {from.x + entry->position.x, from.y + entry->position.y};
    pfi_box box = pfi_box_at(at);
    for (const pf_entity_desc *child = entry->children; child && child->class_name; child++)
        box = pfi_box_around(box, box_of_entry(child, at));
    return box;
}

static bool index_entries(pfi_script *script, const pfi_classes *classes)
{
    size_t count = count_entities(script->desc.entities, sizeof(pf_entity_desc));
    pfi_square_item *items = pfi_arena_alloc(&script->arena, count, sizeof *items);
    script->entry_boxes = pfi_arena_alloc(&script->arena, count, sizeof *script->entry_boxes);
    if (!items || !script->entry_boxes)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const pf_entity_desc *entry = &script->desc.entities[i];
        pfi_box box = box_of_entry(entry, (pf_vec2){0, 0});
        if (entry->permanent || pfi_classes_find(classes, entry->class_name)->desc.permanent)
            box = PFI_EVERYTHING;
        else
            script->entry_bounds = pfi_box_union(script->entry_bounds, box);
        script->entry_boxes[i] = box;
        pf_point sector = pfi_sector_for(box);
        items[i] = (pfi_square_item){pfi_pair_key(sector.x, sector.y), i};
    }
    script->entry_squares = (pfi_squares){items, count};
    pfi_squares_sort(&script->entry_squares);
    return true;
}

static bool read_files(pfi_script *script, const pfi_cast *cast, pf_watch *watch)
{
    if (cast->watches_files) {
        script->watch = watch ? pfi_watch_retain(watch) : pf_watch_create(script->arena.context);
        if (!script->watch)
            return false;
        script->edition = script->watch->edition;
    }
    pf_watch_begin(script->watch);
    bool read = pfi_script_read_sites(script);
    pf_watch_end(script->watch);
    return read;
}

pfi_script *pfi_script_new(const pfi_cast *cast, const pf_stage_desc *desc, size_t entity_size,
                           pf_watch *watch, const char *caller)
{
    pf_context *context = cast->memory->owner;
    for (size_t i = 0, count = count_entities(desc->entities, entity_size); i < count; i++) {
        pf_entity_desc entry = pfi_entity_desc_at(desc->entities, i, entity_size);
        if (!pfi_factory_check(cast, &entry, entity_size, caller))
            return NULL;
    }
    pfi_script *script = pfi_alloc(context, 1, sizeof *script);
    if (!script)
        return NULL;
    *script = (pfi_script){.arena.context = context, .desc = *desc};
    pfi_arena *arena = &script->arena;
    if (pfi_arena_keep_string(arena, &script->desc.map) &&
        pfi_arena_keep_string(arena, &script->desc.solid_layer) &&
        copy_entities(arena, &script->desc.entities, entity_size) &&
        index_entries(script, cast->classes) && (!desc->map || read_files(script, cast, watch)))
        return script;
    pfi_script_free(script);
    return NULL;
}
