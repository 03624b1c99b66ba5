/* Tests of generated packs, which need no importer. The one file, "game.pack", lies in memory. */
#ifndef TESTS_PACK_RIG_H
#define TESTS_PACK_RIG_H

#include "content/sectors.h"
#include "support/testing.h"

#include <pthread.h>

typedef struct rig {
    watched watch; /* first, since the hooks are given it */
    uint8_t *bytes;
    size_t size;
    int open_files;

    pthread_mutex_t lock; /* over the rest, which the worker reads with */
    pthread_t own_thread;
    long reads, reads_elsewhere; /* all of them, and those on another thread */
    size_t bytes_read;
    struct {
        size_t offset, size;
    } first_reads[64];
    long failing_read; /* counting from 1; or 0 */
    bool failing_elsewhere;
} rig;

/* `desc` may be NULL; the file hooks are the rig's. */
void rig_begin(rig *test, const pf_context_desc *desc);
void rig_end(rig *test);
/* For cmocka: `*state` is a `rig *`. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

/* Asserts that exactly one error was logged, and forgets it. */
void assert_one_error(rig *test, pf_error error, const char *message);

/* A plain is a square map "plain" of 16-pixel cells: a layer of tiles, in which every fifth chunk
 * is empty, and a layer with an object every 200 pixels along each axis. */
enum {
    PLAIN_TILES = 16,
    PLAIN_STEP = 200
};

/* -1 where there is none. */
int plain_tile(int column, int row);
unsigned plain_flips(int column, int row);
/* Objects on a side. Object `n` has the id n + 1, the name "n", and every seventh the class "imp".
 */
int plain_objects_across(int chunks);

const pf_tileset *make_tileset(pf_context *context);
/* Begins, fills and ends the map. With `scrambled`, the chunks come in another order. */
bool add_plain(pf_pack_writer *writer, const pf_tileset *tileset, int chunks, bool scrambled);
/* Writes a pack of just that map. */
bool write_plain(pf_context *context, int chunks);

/* Each asserts that what the map has there is right. */
void assert_plain_chunk(const pf_map *map, int chunk_x, int chunk_y);
void assert_plain_sector(const pf_map *map, pf_point at);

#endif
