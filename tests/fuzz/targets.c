#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

const target targets[] = {
    {"tiled_xml", "input", "<", .lacks = "<font", .use = use_content},
    {"tiled_json", "input", "{", .lacks = "\"frames\"", .use = use_content},
    {"ldtk", "input.ldtk", "{", "\"defs\"", .use = use_content},
    {"aseprite", "input", .holds = "\xe0\xa5", .use = use_content},
    {"sheet", "input", "{", "\"frames\"", .use = use_content},
    {"font", "input.fnt", .lacks = "{\"", .use = use_content},
    {"sound", "input.wav", "RO", .reseal = reseal_ogg, .use = use_content},
    {"pack", "input.pack", "P", "PFPACK", .reseal = reseal_pack, .use = use_pack},
    {"replay", "input", .holds = "playfield replay", .use = use_replay},
    {"save", "saves/slot-a.save", "P", "PFSAVE", .reseal = reseal_save, .use = use_save},
    {"bindings", "input", .holds = "playfield bindings", .use = use_bindings},
    {0}};

static bool has(const uint8_t *bytes, size_t size, const char *part)
{
    size_t length = strlen(part);
    for (const uint8_t *at = bytes; (at = memchr(at, *part, size - (size_t)(at - bytes))); at++)
        if (size - (size_t)(at - bytes) >= length && !memcmp(at, part, length))
            return true;
    return false;
}

static bool is_for(const target *reader, const uint8_t *bytes, size_t size)
{
    return size && (!reader->starts || (bytes[0] && strchr(reader->starts, bytes[0]))) &&
           (!reader->holds || has(bytes, size, reader->holds)) &&
           (!reader->lacks || !has(bytes, size, reader->lacks));
}

verdict try_input(const target *reader, const uint8_t *bytes, size_t size)
{
    if (!is_for(reader, bytes, size))
        return OTHER_FORMAT;
    disk_put(reader->path, bytes, size);
    if (reader->reseal)
        reader->reseal((uint8_t *)disk_get(reader->path).data, size);

    /* Under limits this low, whatever is slow or large has escaped one. */
    pf_context_desc desc = disk_hooks();
    desc.max_file_bytes = desc.max_load_bytes = 16 << 20;
    desc.max_image_pixels = desc.max_map_cells = 1 << 18;
    desc.no_threads = true;
    watched watch;
    watch_begin(&watch, &desc);
    watch.most_bytes = 128 << 20;
    bool loaded = reader->use(watch.context, reader->path);
    assert_true(loaded || watch.errors || watch.warnings);
    assert_false(watch.asked_too_much);
    if (getenv("FUZZ_LOG"))
        print_message("%s", watch.log);
    watch_end(&watch);
    assert_int_equal(disk.open_files, 0);
    disk_tidy();
    return loaded ? LOADED : REFUSED;
}
