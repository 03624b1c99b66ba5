#include "content.h"

#include "base/hash.h"
#include "content/fingerprint.h"
#include "content/font.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *const samples[] = {FILES "level.tmx",  FILES "tiles.tsx", FILES "coin.tx",
                               FILES "level.tmj",  FILES "tiles.tsj", FILES "coin.tj",
                               FILES "land.world", FILES "game.ldtk", FILES "hero.json",
                               FILES "text.fnt",   FILES "xml.fnt",   NULL};

static habit way_of_files;

static int open_resaved(void *user, const char *path, void **file, uint64_t *size)
{
    (void)user;
    FILE *source = fopen(path, "rb");
    if (!source)
        return errno;
    static char bytes[1 << 20];
    size_t count = fread(bytes, 1, sizeof bytes, source);
    fclose(source);
    assert_true(count < sizeof bytes);
    bytes[count] = '\0';
    bool is_text = strlen(bytes) == count;
    *file = is_text ? resave(bytes, way_of_files) : malloc(count);
    if (!*file)
        return ENOMEM;
    if (!is_text)
        memcpy(*file, bytes, count);
    *size = is_text ? strlen(*file) : count;
    return 0;
}

static int read_resaved(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)user;
    memcpy(buffer, (const char *)file + offset, size);
    return 0;
}

static void close_resaved(void *user, void *file)
{
    (void)user;
    free(file);
}

static uint64_t map_hash(const pf_map *map)
{
    uint64_t hash = map ? pfi_map_hash(map) : 0;
    pf_map_release(map);
    return hash;
}

static uint64_t world_hash(const pf_world *world)
{
    uint64_t hash = 0;
    for (int i = 0; world && i < world->entry_count; i++) {
        hash = pfi_hash_bytes(hash, &world->entries[i]->rect, sizeof(pf_rect));
        hash = pfi_hash_add(hash, map_hash(pf_world_load_map(world, i)));
    }
    pf_world_release(world);
    return hash;
}

static uint64_t file_hash(pf_context *context, const char *path)
{
    pf_file_kind kind = pf_file_identify(context, path);
    if (kind == PF_FILE_TEMPLATE)
        return map_hash(pf_template_load(context, path));
    if (kind == PF_FILE_MAP || kind == PF_FILE_WORLD)
        return world_hash(pf_world_load(context, path));
    const pf_tileset *tileset = kind == PF_FILE_TILESET ? pf_tileset_load(context, path) : NULL;
    const pf_font *font = kind == PF_FILE_FONT ? pf_font_load(context, path) : NULL;
    uint64_t hash = tileset ? pfi_tileset_hash(tileset) : font ? pfi_font_of(font)->hash : 0;
    pf_tileset_release(tileset);
    pf_font_release(font);
    return hash;
}

uint64_t content_hash(const char *path, habit way)
{
    way_of_files = way;
    watched watch;
    watch_begin(&watch, &(pf_context_desc){.file_open = open_resaved,
                                           .file_read = read_resaved,
                                           .file_close = close_resaved});
    uint64_t hash = file_hash(watch.context, path);
    if (!hash || watch.errors || (watch.warnings && way != UNKNOWN_FIELDS))
        fail_msg("%s with %s: %s", path, habit_name(way), watch.log);
    watch_end(&watch);
    return hash;
}
