#include "level.h"

#include "command.h"

#include <math.h>
#include <string.h>

/* The layers that an LDtk level's colour and picture become. */
static const char background_name[] = "(background)";

typedef struct loader {
    level *loaded;
    pf_context *context;
    const selection *wanted;
    int maps_added;
    bool layer_found;
} loader;

const pf_properties *worlds_beside(const pf_world *world)
{
    const pf_property *list = pf_properties_find(world->properties, "__worlds");
    return list ? list->members : NULL;
}

/* Nothing is drawn farther out, and stopping there keeps a rectangle's size within an int. */
static int within_reach(double coordinate)
{
    return (int)fmax(-PF_MAX_COORDINATE, fmin(coordinate, PF_MAX_COORDINATE));
}

static void widen(pf_rect *bounds, pf_rect part, pf_vec2 position)
{
    if (part.width <= 0 || part.height <= 0)
        return;
    double left = position.x + part.x, right = left + part.width;
    double top = position.y + part.y, bottom = top + part.height;
    if (bounds->width) {
        left = fmin(left, bounds->x);
        top = fmin(top, bounds->y);
        right = fmax(right, bounds->x + bounds->width);
        bottom = fmax(bottom, bounds->y + bounds->height);
    }
    int x = within_reach(left), y = within_reach(top);
    *bounds = (pf_rect){x, y, within_reach(right) - x, within_reach(bottom) - y};
}

/* Also what a group of that name holds, and the "Name/2" that LDtk's stacked tiles make. */
static bool is_named(const pf_map_layer *layer, const char *name)
{
    size_t length = strlen(name);
    for (; layer; layer = layer->group)
        if (strncmp(layer->name, name, length) == 0 &&
            (!layer->name[length] || layer->name[length] == '/'))
            return true;
    return false;
}

/* The map's layers are the scene's from `first` on. */
static void choose_layers(loader *load, const pf_map *map, int first)
{
    pf_scene *scene = load->loaded->scene;
    const selection *wanted = load->wanted;
    const char *name = wanted->no_layers ? background_name : wanted->layer;
    bool no_objects = !wanted->live && strcmp(map->class_name, "LDtk level") == 0;
    bool any_shows = false; /* if none does, those that are hidden are meant */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0, place = first; i < map->layer_count; i++) {
            const pf_map_layer *source = map->layers[i];
            if (source->kind == PF_MAP_LAYER_GROUP)
                continue;
            pf_layer layer = pf_scene_layer_at(scene, place++);
            bool chosen = name ? is_named(source, name)
                               : !(no_objects && source->kind == PF_MAP_LAYER_OBJECTS);
            load->layer_found |= chosen;
            any_shows |= chosen && pf_layer_visible(scene, layer);
            if (pass && (!chosen || (name && !any_shows)))
                pf_layer_set_visible(scene, layer, chosen);
        }
}

static bool add_map(loader *load, const pf_world *world, int index)
{
    level *loaded = load->loaded;
    const pf_map *map = pf_world_load_map(world, index);
    if (!map)
        return false;
    pf_rect rect = loaded->is_world ? world->entries[index]->rect : (pf_rect){0};
    pf_vec2 position = {rect.x, rect.y};
    widen(&loaded->bounds, loaded->is_world ? map->grid_bounds : map->bounds, position);
    if (!load->maps_added++)
        loaded->cell_width = map->grid.cell_width;
    if (!loaded->background)
        loaded->background = map->background;
    int first = pf_scene_layer_count(loaded->scene);
    bool added = pf_scene_add_map(
        loaded->scene,
        &(pf_scene_map_desc){.map = map, .position = position, .no_parallax = !load->wanted->live});
    if (added)
        choose_layers(load, map, first);
    pf_map_release(map);
    return added;
}

/* A map goes by its file's name, with or without the ending. An LDtk level goes by what follows the
 * "#", with or without its world. */
static bool goes_by(const char *path, const char *name)
{
    const char *own = path;
    for (const char *at = path; *at; at++)
        own = *at == '/' || *at == '#' ? at + 1 : own;
    const char *dot = strrchr(own, '.');
    if (!dot || strcmp(own, name) == 0)
        return strcmp(own, name) == 0;
    return own > path && own[-1] == '#'
               ? strcmp(dot + 1, name) == 0
               : strlen(name) == (size_t)(dot - own) && strncmp(own, name, strlen(name)) == 0;
}

/* True also if the world has no such map. */
static bool add_named(loader *load, const pf_world *world)
{
    for (int i = 0; i < world->entry_count; i++)
        if (goes_by(world->entries[i]->path, load->wanted->level))
            return add_map(load, world, i);
    return true;
}

static bool add_one_level(loader *load, const pf_world *world)
{
    bool sound = add_named(load, world);
    const pf_properties *others = worlds_beside(world);
    for (int i = 0; sound && !load->maps_added && i < pf_properties_count(others); i++) {
        const pf_world *other = pf_world_load(load->context, pf_properties_at(others, i)->string);
        sound = other && add_named(load, other);
        pf_world_release(other);
    }
    if (sound && !load->maps_added)
        failed("%s: there is no level \"%s\"", world->path, load->wanted->level);
    return sound && load->maps_added;
}

static bool add_maps(loader *load, const char *path)
{
    const selection *wanted = load->wanted;
    const pf_world *world = pf_world_load(load->context, path);
    if (!world)
        return false;
    bool lone = world->entry_count == 1 && strcmp(world->entries[0]->path, world->path) == 0;
    load->loaded->is_world = !lone && !wanted->level;
    bool whole = !wanted->level || add_one_level(load, world);
    for (int i = 0; whole && !wanted->level && i < world->entry_count; i++)
        whole = add_map(load, world, i);
    pf_world_release(world);
    if (!whole || !wanted->layer || load->layer_found)
        return whole;
    failed("%s: there is no layer \"%s\"", path, wanted->layer);
    return false;
}

static bool add_file(level *loaded, pf_context *context, const char *path, const selection *wanted)
{
    pf_file_kind kind = pf_file_identify(context, path);
    bool has_layers = kind != PF_FILE_TILESET && kind != PF_FILE_PICTURE;
    if (kind == PF_FILE_NONE)
        return false;
    if (kind == PF_FILE_FONT)
        failed("%s: this is a font, which has no picture of its own", path);
    else if (wanted->has_frame && kind != PF_FILE_TILESET)
        failed("%s: --frame is for sprites, and this is not one", path);
    else if (!has_layers && (wanted->level || wanted->layer || wanted->no_layers))
        failed("%s: --level, --layer and --no-layers are for maps, and this is not one", path);
    else
        return has_layers ? add_maps(&(loader){loaded, context, .wanted = wanted}, path)
               : kind == PF_FILE_TILESET ? add_frames(loaded, context, path, wanted)
                                         : add_picture(loaded, context, path);
    return false;
}

bool load_level(level *loaded, pf_context *context, const char *path, const selection *wanted)
{
    *loaded = (level){.scene = pf_scene_create(context, NULL)};
    if (loaded->scene && add_file(loaded, context, path, wanted))
        return true;
    pf_scene_destroy(loaded->scene);
    return false;
}
