/* Telling which call loads a file, and loading a game's own. */
#ifndef PLAYFIELD_FILE_H
#define PLAYFIELD_FILE_H

#include "context.h"

PF_BEGIN_API

/* What a file holds, and the call that loads it. Later versions may add kinds. */
typedef enum pf_file_kind {
    PF_FILE_NONE,
    PF_FILE_MAP,      /* pf_map_load */
    PF_FILE_WORLD,    /* pf_world_load */
    PF_FILE_TILESET,  /* pf_tileset_load */
    PF_FILE_TEMPLATE, /* pf_template_load */
    PF_FILE_PICTURE,  /* pf_image_load */
    PF_FILE_FONT,     /* pf_font_load */
    PF_FILE_SOUND     /* pf_sound_load */
} pf_file_kind;

/* What a file holds, told by its content and not by its name. It may still fail to load. Fails with
 * PF_FILE_NONE if the file cannot be read, or is of none of these kinds. */
PF_API pf_file_kind pf_file_identify(pf_context *context, const char *path);

/* A record: a file's bytes. A zero byte follows the last, so text can be used as a string. */
typedef struct pf_data {
    const void *bytes;
    size_t size;
} pf_data;

/* Reads a file as it is, loose or in a pack. The caller releases the result. */
PF_API const pf_data *pf_data_load(pf_context *context, const char *path);
/* Frees it. NULL does nothing. */
PF_API void pf_data_release(const pf_data *data);

PF_END_API

#endif
