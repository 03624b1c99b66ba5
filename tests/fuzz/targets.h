/* Each reader, as something that can be given any bytes. Whatever they are, it must succeed or give
 * an error, and leak nothing; and what loads is drawn and played. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "support/disk.h"

typedef struct target {
    const char *name;
    const char *path;   /* under which the bytes lie, beside the files of tests/ordinary */
    const char *starts; /* one of these is its first byte; or NULL */
    const char *holds;  /* it has this somewhere; or NULL */
    const char *lacks;
    void (*reseal)(uint8_t *bytes, size_t size); /* puts its checksums right; or NULL */
    bool (*use)(pf_context *context, const char *path);
} target;

/* It ends with one that has no name. */
extern const target targets[];

typedef enum verdict {
    OTHER_FORMAT,
    REFUSED,
    LOADED
} verdict;

verdict try_input(const target *reader, const uint8_t *bytes, size_t size);

/* content.c */
bool use_content(pf_context *context, const char *path);
bool use_pack(pf_context *context, const char *path);

/* game.c */
void play_stage(pf_context *context, const char *path);
bool use_replay(pf_context *context, const char *path);
bool use_save(pf_context *context, const char *path);
bool use_bindings(pf_context *context, const char *path);
/* Leaves "seed.replay", "saves/slot-a.save", "saves/options.save" and "seed.keys" on the disk. */
void play_for_seeds(pf_context *context);

/* checksums.c. Those of a pack's pieces, and zlib's, are passed over by wrapping the calls. */
extern bool trusting_pieces;
void reseal_pack(uint8_t *bytes, size_t size);
void reseal_save(uint8_t *bytes, size_t size);
void reseal_ogg(uint8_t *bytes, size_t size);

#endif
