/* Which maps of a world lie on the stage. */
#include "stage/stage.h"

enum {
    SLACK = 64,      /* pixels that an entity at the edge may move before its ground is looked to */
    LOOK_AHEAD = 512 /* half a second of a fast camera */
};

int pfi_stream_map_padding(const pfi_stream *stream)
{
    return stream->load_padding + stream->unload_padding + SLACK;
}

const pfi_realm *pfi_stream_realm_of(const pfi_stream *stream, uint32_t number)
{
    const pfi_realm *realm = stream->realms.items;
    while (!pfi_realm_has(realm, number))
        realm++;
    return realm;
}

uint32_t pfi_stream_unused_number(const pfi_stream *stream)
{
    uint32_t unused = 0;
    for (size_t i = 0; i < stream->realms.count; i++)
        if (stream->realms.items[i].first_number >= unused)
            unused = pfi_realm_own_number(&stream->realms.items[i]) + 1;
    return unused;
}

static pfi_laid_map *find_laid(const pfi_stream *stream, uint32_t site)
{
    for (size_t i = 0; i < stream->laid.count; i++)
        if (stream->laid.items[i].site == site)
            return &stream->laid.items[i];
    return NULL;
}

const pf_map *pfi_stream_map(const pfi_stream *stream, uint32_t site)
{
    const pfi_laid_map *laid = find_laid(stream, site);
    return laid ? laid->map : pfi_script_map(pfi_stream_realm(stream)->script, site);
}

void pfi_stream_lay_map(pfi_stage *stage, uint32_t site)
{
    pfi_stream *stream = &stage->stream;
    const pfi_realm *realm = pfi_stream_realm(stream);
    const pf_stage_desc *desc = pfi_stream_settings(stream);
    if (find_laid(stream, site) ||
        !PFI_RESERVE(stage->cast->memory, stream->laid, stream->laid.count + 1))
        return;
    const pf_map *map = pfi_script_map(realm->script, site);
    if (map && !stage->cast->admit_map(stage->cast->game, map->path, map))
        map = NULL;
    size_t plot_count = stage->terrain.plots.count;
    if (map && !pfi_terrain_add_map(&stage->terrain, map, realm->first_number + site,
                                    realm->script->sites[site].at, desc->solid_layer))
        return;
    stream->laid.items[stream->laid.count++] =
        (pfi_laid_map){.site = site, .map = stage->terrain.plots.count > plot_count ? map : NULL};
    stream->opened.count = 0;
    if (map && map->background && !stream->has_background) {
        stage->background = map->background;
        stream->has_background = true;
    }
}

static void lay_in(pfi_stage *stage, pfi_box box)
{
    pfi_script *script = pfi_stream_realm(&stage->stream)->script;
    for (uint32_t i = 0, count = pfi_script_sites_in(script, box); i < count; i++)
        pfi_stream_lay_map(stage, script->found[i]);
}

void pfi_stream_lay_maps(pfi_stage *stage)
{
    const pfi_stream *stream = &stage->stream;
    for (int i = 0; i < stream->seen.count; i++)
        lay_in(stage, pfi_box_grown(stream->seen.boxes[i], pfi_stream_map_padding(stream)));
    for (size_t i = 0; i < stream->anchors.count; i++)
        lay_in(stage, pfi_box_grown(stream->anchors.items[i], 2 * SLACK));
}

static bool wanted(const pfi_stream *stream, const pfi_script *script, uint32_t site)
{
    /* A map is dear to lay again, so it stays a while longer than it must. */
    pfi_box extent = pfi_box_grown(script->sites[site].extent, stream->unload_padding + SLACK);
    if (script->site_count == 1 ||
        pfi_region_touches(&stream->seen, extent, pfi_stream_map_padding(stream)))
        return true;
    for (size_t i = 0; i < stream->anchors.count; i++)
        if (pfi_boxes_touch(pfi_box_grown(stream->anchors.items[i], 2 * SLACK), extent))
            return true;
    return false;
}

void pfi_stream_lift_maps(pfi_stage *stage, bool all)
{
    pfi_stream *stream = &stage->stream;
    const pfi_realm *realm = pfi_stream_realm(stream);
    size_t kept = 0;
    for (size_t i = 0; i < stream->laid.count; i++) {
        pfi_laid_map laid = stream->laid.items[i];
        if (!all && wanted(stream, realm->script, laid.site)) {
            stream->laid.items[kept++] = laid;
            continue;
        }
        pfi_stream_close_map(stage, realm->first_number + laid.site);
        pfi_terrain_remove_map(&stage->terrain, realm->first_number + laid.site);
    }
    if (kept < stream->laid.count)
        pfi_art_sweep(stage);
    stream->laid.count = kept;
}

void pfi_stream_read_ahead(const pfi_stage *stage)
{
    const pfi_stream *stream = &stage->stream;
    const pfi_realm *realm = pfi_stream_realm(stream);
    bool has_read_a_map = false;
    for (int view = 0; realm && view < stream->seen.count; view++) {
        pfi_script *script = realm->script;
        pfi_box near = stream->seen.boxes[view];
        pfi_box soon = pfi_box_grown(near, stream->load_padding + PFI_OVERHANG + LOOK_AHEAD);
        uint32_t count = pfi_script_sites_in(
            script, pfi_box_grown(near, pfi_stream_map_padding(stream) + LOOK_AHEAD / 2));
        for (uint32_t i = 0; i < count; i++) {
            const pfi_site *site = &script->sites[script->found[i]];
            bool unread = !site->map && !site->failed && !find_laid(stream, script->found[i]);
            if (unread && has_read_a_map)
                continue;
            has_read_a_map |= unread;
            const pf_map *map = pfi_stream_map(stream, script->found[i]);
            if (map)
                pfi_map_expect(map, pfi_box_moved(soon, -site->at.x, -site->at.y));
        }
    }
}
