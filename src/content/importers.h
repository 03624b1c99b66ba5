/* All that the core asks of the importers. src/import defines these, or in a build without it,
 * no_importers.c. Each works as the public call of the like name, on a loose file; the public calls
 * have checked the arguments, and have dealt with paths that go through a pack. */
#ifndef PFI_CONTENT_IMPORTERS_H
#define PFI_CONTENT_IMPORTERS_H

#include <playfield/file.h>
#include <playfield/font.h>
#include <playfield/world.h>

pf_file_kind pfi_import_identify(pf_context *context, const char *path);

const pf_image *pfi_import_image(pf_context *context, const char *path);
const pf_tileset *pfi_import_tileset(pf_context *context, const char *path);
const pf_font *pfi_import_font(pf_context *context, const char *path);
const pf_map *pfi_import_map(pf_context *context, const char *path);
const pf_map *pfi_import_template(pf_context *context, const char *path);

const pf_world *pfi_import_world(pf_context *context, const char *path);
const pf_map *pfi_import_world_map(const pf_world *world, int index);
void pfi_import_world_release(const pf_world *world);

/* Some files have parts with paths of their own, as "game.ldtk#Cave". This tells each that the
 * file's own world does not list: a world, or else another path for the map at `same_as`, which is
 * in a world that came before. It stops, and is false, if `visit` is. */
typedef bool pfi_part_fn(void *user, const char *path, const char *same_as);
bool pfi_import_parts(const pf_world *world, pfi_part_fn *visit, void *user);

#endif
