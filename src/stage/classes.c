#include "stage/classes.h"

#include "content/tileset.h"

void pfi_classes_init(pfi_classes *classes, pf_context *context)
{
    *classes = (pfi_classes){.known.arena.context = context, .warned_of.arena.context = context};
}

void pfi_classes_free(pfi_classes *classes)
{
    for (size_t i = 0; i < classes->known.entries.count; i++)
        pf_tileset_release(((const pfi_class *)classes->known.entries.items[i].thing)->desc.sheet);
    pfi_names_free(&classes->known);
    pfi_names_free(&classes->warned_of);
}

bool pfi_classes_add(pfi_classes *classes, const pf_class_desc *desc)
{
    pfi_arena *arena = &classes->known.arena;
    if (!desc->name || !*desc->name)
        return pfi_fail(arena->context, PF_ERROR_ARGUMENT, "pf_class_register: it needs a name");
    if (pfi_classes_find(classes, desc->name))
        return pfi_fail(arena->context, PF_ERROR_ARGUMENT,
                        "pf_class_register: \"%s\" is already registered", desc->name);
    if (desc->data_size > INT32_MAX)
        return pfi_fail(arena->context, PF_ERROR_LIMIT,
                        "pf_class_register: the data of \"%s\" is past the limit of 2 GiB",
                        desc->name);
    if (desc->kept_size > desc->data_size)
        return pfi_fail(arena->context, PF_ERROR_ARGUMENT,
                        "pf_class_register: \"%s\" would keep more data than it has", desc->name);
    const pf_animation *animation = pf_tileset_find_animation(desc->sheet, desc->animation);
    if (desc->animation && !animation)
        return pfi_fail(arena->context, PF_ERROR_ARGUMENT,
                        "pf_class_register: \"%s\" has no sheet with the animation \"%s\"",
                        desc->name, desc->animation);
    pfi_class *kind = pfi_arena_alloc(arena, 1, sizeof *kind);
    if (!kind)
        return false;
    *kind = (pfi_class){.desc = *desc,
                        .number = (uint32_t)classes->known.entries.count,
                        .name_hash = pfi_hash_string(0, desc->name),
                        .animation = animation};
    kind->desc.animation = animation ? animation->name : NULL;
    kind->desc.name = pfi_arena_string(arena, desc->name);
    if (!kind->desc.name || !pfi_names_add(&classes->known, desc->name, kind))
        return false;
    pfi_tileset_retain(desc->sheet);
    return true;
}

static bool is_first_warning(pfi_classes *classes, const char *name)
{
    return !pfi_names_find(&classes->warned_of, name) &&
           pfi_names_add(&classes->warned_of, name, classes);
}

const pfi_class *pfi_classes_of_object(pfi_classes *classes, const pf_map *map,
                                       const pf_object *object)
{
    const char *name = object->class_name;
    if (!*name)
        return NULL;
    const pfi_class *kind = pfi_classes_find(classes, name);
    if (!kind && is_first_warning(classes, name))
        pfi_log(classes->known.arena.context, PF_LOG_WARNING,
                "%s: object %d: the class \"%s\" is not registered, so its objects do nothing",
                map->path, object->id, name);
    return kind;
}

void pfi_classes_warn_of_layer(pfi_classes *classes, const char *class_name, const char *layer)
{
    if (is_first_warning(classes, class_name))
        pfi_log(classes->known.arena.context, PF_LOG_WARNING,
                "the stage has no layer \"%s\" for a \"%s\"", layer, class_name);
}
