#include "render/sweep.h"

#include "render/effects/bend.h"
#include "render/view.h"

enum {
    /* After a census that frees nothing, this many users of art are one commit's wait. */
    USERS_FOR_A_COMMIT = 256
};

static size_t mark_pages(pfi_art *all, const pfi_bend *bend)
{
    if (!bend)
        return 0;
    all[bend->image_art].needed = true;
    for (size_t i = 0; i < bend->pages.items.count; i++)
        all[bend->pages.items.items[i].art].needed = true;
    return bend->pages.items.count;
}

/* Returns how many users it looked at. */
static size_t mark_needed_art(pf_scene *scene)
{
    pfi_art *all = scene->art.all.items;
    size_t users = scene->sprites.all.count;
    for (size_t i = 0; i < scene->sprites.all.count; i++)
        all[scene->sprites.all.items[i].art].needed = true;
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_layer *layer = scene->order.items[i];
        all[layer->image_art].needed = true;
        for (size_t call = 0; call < layer->calls.now.entries.count; call++)
            all[layer->calls.now.entries.items[call].art].needed = true;
        users += layer->calls.now.entries.count;
        layer->calls.runs_before.count = 0; /* their art may go */
    }
    for (size_t v = 0; v < scene->views.count; v++)
        for (size_t i = 0; i < scene->views.items[v]->sights.count; i++) {
            const pfi_tile_cache *cache = &scene->views.items[v]->sights.items[i].tiles;
            for (size_t cell = 0; cell < cache->arts.count; cell++)
                all[cache->arts.items[cell]].needed = true;
            users +=
                cache->arts.count + mark_pages(all, scene->views.items[v]->sights.items[i].bend);
        }
    return users;
}

void pfi_scene_sweep(pf_scene *scene)
{
    pfi_art_store *store = &scene->art;
    bool grown = store->bytes - store->used_bytes > scene->cache_bytes;
    bool in_doubt = store->lost_users && store->bytes > scene->cache_bytes &&
                    scene->commit >= scene->next_census;
    if (!scene->sweep_due && !grown && !in_doubt)
        return;
    size_t users = mark_needed_art(scene);
    pfi_budget_mark_needed(scene);
    pfi_art_store_census(store);
    /* Half, so that the next census is some way off. */
    bool frees = scene->sweep_due || store->bytes - store->used_bytes > scene->cache_bytes / 2;
    pfi_art_store_sweep(store, frees);
    for (size_t i = 0; frees && i < scene->order.count; i++)
        pfi_table_clear(&scene->order.items[i]->tiles.art_of_codes);
    if (!frees && !grown)
        scene->next_census = scene->commit + (users + store->all.count) / USERS_FOR_A_COMMIT;
    scene->sweep_due = false;
}
