/* What the parts of the art store share. Others use art.h. */
#ifndef PFI_RENDER_ART_STORE_H
#define PFI_RENDER_ART_STORE_H

#include "render/art.h"

/* PFI_NONE if it has not been made. */
uint32_t pfi_art_find(const pfi_art_store *store, const pfi_art_key *key);

/* Takes the art in if it was `made`, and otherwise releases it and gives PFI_NONE. */
uint32_t pfi_art_admit(pfi_art_store *store, pfi_art *art, bool made);
void pfi_art_release(pfi_art_store *store, pfi_art *art);

/* Gives indexed art the colours of its image's palette. */
void pfi_art_recolor(const pfi_art_store *store, pfi_art *art);

/* For animated art. */
void pfi_art_show_frame(const pfi_art_store *store, pfi_art *art);
bool pfi_art_frames_solid(const pfi_art_store *store, const pfi_art *art);

#endif
