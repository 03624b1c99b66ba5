/* What the files of assets share: how one is loaded, and loaded again. */
#ifndef PFI_GAME_ASSET_REQUEST_H
#define PFI_GAME_ASSET_REQUEST_H

#include "game/game.h"
#include <playfield/assets.h>

typedef struct request request;

typedef struct asset_kind {
    const char *caller;
    const void *(*load)(const pf_game *game, const request *asked, const char *file);
    void (*retain)(const void *resource);
    pfi_release_fn *release;
} asset_kind;

struct request {
    const asset_kind *kind;
    const char *path;
    uint64_t settings_hash;
    const pf_sheet_desc *sheet;
    size_t animation_size;
    const pf_grid_font_desc *grid;

    /* How a reload reaches those who have the old resource: by its pfi_version, which lies this far
     * into it; by changing it; or else by a call that seeks them out. */
    size_t version_offset;
    bool (*reread)(const void *resource);
    void (*replace)(pf_game *game, const void *old, const void *fresh);
    uint32_t owner; /* default: whoever owns what is created now */
    bool afresh;    /* it is being reloaded, so it must use nothing that the game holds */
};

/* In asset_reloading.c. Each sets the asset's resource, for the caller to release, and its recipe.
 * On failure it has neither. */
void pfi_asset_load(const pf_game *game, pfi_asset *asset, const request *asked, const char *file);
void pfi_asset_share(const pf_game *game, pfi_asset *asset, const request *asked,
                     const pfi_asset *other);

#endif
