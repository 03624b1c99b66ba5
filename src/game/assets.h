/* The files that a game has asked for. They are in the heap, so that a snapshot keeps alive what
 * its data points to, but nothing that a tick can see depends on them. */
#ifndef PFI_GAME_ASSETS_H
#define PFI_GAME_ASSETS_H

#include "base/memory.h"
#include <playfield/font.h>
#include <playfield/game.h>
#include <playfield/sound.h>
#include <playfield/watch.h>

typedef struct pfi_recipe pfi_recipe;

/* One owner's hold on one resource. The keys are hashes of its kind, settings and path. */
typedef struct pfi_asset {
    uint64_t asked_key, file_key; /* with the path as it was given, and as it was resolved */
    uint32_t owner;
    const void *resource;
    void *hold;
    bool is_font;
    pfi_recipe *recipe; /* NULL unless its files are watched */
    void *recipe_hold;
    uint64_t edition; /* of their watch, when they were last read */
} pfi_asset;

typedef struct pfi_assets {
    pfi_asset *items;
    size_t count, capacity;
} pfi_assets;

/* The first of that family that the game or a state holds. Or NULL. */
const pf_font *pfi_assets_font_named(const pf_game *game, const char *family);

/* The music outlives states, so it is an owner of its own. */
#define PFI_OWNER_MUSIC UINT32_MAX
/* As pf_game_sound, but for that owner unless it is 0. */
const pf_sound *pfi_assets_sound(const pf_game *game, const char *path, uint32_t owner);

/* Lets go of what a state asked for. */
void pfi_assets_release(pf_game *game, uint32_t owner);

/* NULL if it has none. */
pf_watch *pfi_asset_watch(const pfi_asset *asset);
/* Loads one that has a watch again, for all its owners. On failure they keep what they had. */
bool pfi_asset_reload(pf_game *game, size_t index);
/* A shader is compiled only when it is shown. If the context's error is about one, this moves it to
 * that asset's watch, and is true. */
bool pfi_assets_claim_error(const pf_game *game);

#endif
