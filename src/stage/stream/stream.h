/* Streaming: which maps lie on a stage and which of its entities are alive.
 *
 * A realm is a script that the stage has been in; doors lead between realms. Maps have numbers
 * across all of them, and each realm has one more number for its array of entities and for what is
 * parked in it. Near the cameras, each number's sectors are open as districts, whose entities that
 * are not alive wait in one list to be polled. */
#ifndef PFI_STAGE_STREAM_STREAM_H
#define PFI_STAGE_STREAM_STREAM_H

#include "stage/stream/ledger.h"
#include "stage/stream/script.h"
#include "stage/terrain.h"
#include <playfield/camera.h>

enum {
    PFI_MOST_VIEWS = PF_MAX_CAMERAS,
    /* How far something can reach from its sector: a sector's side, turned. */
    PFI_OVERHANG = PFI_SECTOR_SIDE * 3 / 2,
    PFI_MOST_IDLE_MAPS = 64 /* that stay in memory while all of a world's are gone through */
};

typedef struct pfi_realm {
    pfi_script *script;
    void *hold;
    uint32_t first_number;
} pfi_realm;

typedef struct pfi_laid_map {
    uint32_t site;
    const pf_map *map; /* its plots hold it; NULL if it has none, or could not be read */
} pfi_laid_map;

typedef struct pfi_district {
    uint32_t number;
    pf_point sector;
    void *hold;
} pfi_district;

typedef struct pfi_waiting {
    pfi_box box;
    uint64_t district;  /* its key */
    pfi_parked *parked; /* or NULL, and then this: */
    pfi_origin origin;
} pfi_waiting;

/* A load or a door, which waits until no entity is at work. */
typedef struct pfi_journey {
    pfi_realm load; /* with no script for a door */
    bool door;
    bool held;       /* until the picture has faded */
    uint8_t *memoir; /* that a load starts from, or NULL */
    size_t memoir_size;
    const char *assets;
    uint32_t realm, site;
    pfi_object_place arrival;
    PFI_ARRAY(pf_entity) travellers;
} pfi_journey;

/* Boxes that are taken together. */
typedef struct pfi_region {
    pfi_box boxes[PFI_MOST_VIEWS + 1];
    int count;
} pfi_region;

/* Starts zeroed, and then nothing streams. */
typedef struct pfi_stream {
    PFI_ARRAY(pfi_realm) realms;
    uint32_t realm; /* the one that the stage is in */
    int load_padding, unload_padding, polls_per_tick;
    pfi_box whole; /* all of a small realm, which counts as in view; else empty */
    pfi_region seen;
    bool has_background;
    uint32_t ticks;

    PFI_ARRAY(pfi_laid_map) laid;
    PFI_ARRAY(pfi_box) anchors; /* round permanent bodies, which need ground */
    PFI_ARRAY(pfi_district) districts;
    pfi_table open;    /* the districts' keys */
    pfi_region opened; /* the view for which they were opened, to the nearest few pixels */
    PFI_ARRAY(pfi_waiting) waiting;
    size_t next_to_poll;
    size_t polls_left;      /* until all have been polled since the view changed */
    pfi_entity *unwelcomed; /* the first that has been admitted and has not spawned */

    pfi_ledger ledger;
    pfi_wire_out fields; /* room in which those of one entity are gathered */
    pfi_journey journey;
    PFI_ARRAY(void *) retired; /* holds on objects that a hot reload took from their entities */
} pfi_stream;

static inline pfi_origin pfi_origin_of(uint32_t number, pf_point sector, int slot, uint64_t order)
{
    return (pfi_origin){pfi_hash_add(pfi_hash_number(number), order) | 1, number, slot, sector, 0};
}

static inline const pfi_realm *pfi_stream_realm(const pfi_stream *stream)
{
    return stream->realms.count ? &stream->realms.items[stream->realm] : NULL;
}

/* Those that the stage was loaded with, which hold in every realm. */
static inline const pf_stage_desc *pfi_stream_settings(const pfi_stream *stream)
{
    static const pf_stage_desc defaults = {0};
    return stream->realms.count ? &stream->realms.items[0].script->desc : &defaults;
}

/* The number of a realm's array of entities, and of what is parked in it. */
static inline uint32_t pfi_realm_own_number(const pfi_realm *realm)
{
    return realm->first_number + realm->script->site_count;
}

static inline bool pfi_realm_has(const pfi_realm *realm, uint32_t number)
{
    return number >= realm->first_number && number <= pfi_realm_own_number(realm);
}

/* An entity's `order`, if it is made from an object. */
static inline uint64_t pfi_order_of_object(uint32_t number, int index)
{
    return (uint64_t)number << 32 | (uint32_t)index;
}

static inline bool pfi_region_touches(const pfi_region *region, pfi_box box, int padding)
{
    box = pfi_box_grown(box, padding);
    for (int i = 0; i < region->count; i++)
        if (pfi_boxes_touch(region->boxes[i], box))
            return true;
    return false;
}

static inline bool pfi_regions_equal(const pfi_region *a, const pfi_region *b)
{
    return a->count == b->count &&
           memcmp(a->boxes, b->boxes, (size_t)a->count * sizeof *a->boxes) == 0;
}

/* stream.c */

/* Streams out and in. `at_once` polls every entry, whatever the budget. */
void pfi_stream_tick(pfi_stage *stage, bool at_once);
/* Admits what the realm and its laid maps have that is needed wherever the cameras are. */
void pfi_stream_admit_permanent(pfi_stage *stage);
bool pfi_stream_restless(const pfi_stream *stream);
uint64_t pfi_stream_hash(const pfi_stream *stream, uint64_t hash);

/* journey.c */

/* Each reads what it needs, and leaves a journey waiting in place of any other. */
bool pfi_stream_plan_load(pfi_stage *stage, const pf_stage_desc *desc, size_t entity_size,
                          pfi_wire_in memoir, const char *assets);
bool pfi_stream_plan_door(pfi_stage *stage, const pf_door_desc *desc);
/* Reads a map or a world, as the last of the realms. */
bool pfi_stream_add_realm(pfi_stage *stage, const char *path);
/* Makes the journey that waits. False if none does. */
bool pfi_stream_travel(pfi_stage *stage);
/* With the entities gone: forgets all but a journey that waits. */
void pfi_stream_clear(pfi_stage *stage);
void pfi_stream_cancel_journey(pfi_stage *stage);
/* As pfi_script_new. It has no number yet, and on failure no script. */
pfi_realm pfi_stream_new_realm(pfi_stage *stage, const pf_stage_desc *desc, size_t entity_size,
                               pf_watch *watch, const char *caller);
/* Makes a realm the current one, and takes its bounds and settings. */
void pfi_stream_set_scene(pfi_stage *stage, uint32_t realm);
/* Admits the objects of a class that wait at home in one map. */
void pfi_stream_admit_class(pfi_stage *stage, uint32_t site, const char *name);

/* maps.c */

/* Lay one map, or those near the view and the anchors. Lift the others, or with `all` every one. */
void pfi_stream_lay_map(pfi_stage *stage, uint32_t site);
void pfi_stream_lay_maps(pfi_stage *stage);
void pfi_stream_lift_maps(pfi_stage *stage, bool all);
/* How far from the view maps are laid. */
int pfi_stream_map_padding(const pfi_stream *stream);
/* The realm that has a number. */
const pfi_realm *pfi_stream_realm_of(const pfi_stream *stream, uint32_t number);
/* The one after the highest. */
uint32_t pfi_stream_unused_number(const pfi_stream *stream);
/* The map of a site of the current realm, which need not be laid. NULL if it cannot be read. */
const pf_map *pfi_stream_map(const pfi_stream *stream, uint32_t site);
/* Reads what the cameras may soon need. It changes nothing in the simulation. */
void pfi_stream_read_ahead(const pfi_stage *stage);

/* districts.c */

uint64_t pfi_district_key(uint32_t number, pf_point sector);
/* Open the districts near the view, or only those of PFI_EVERYWHERE. Close the others, or with
 * `all` every one. */
void pfi_stream_open_districts(pfi_stage *stage);
void pfi_stream_open_everywhere(pfi_stage *stage);
void pfi_stream_close_districts(pfi_stage *stage, bool all);
/* Closes a map's. */
void pfi_stream_close_map(pfi_stage *stage, uint32_t number);
/* A hold on an open sector, which it closes. NULL if that is. */
void *pfi_sector_hold(pf_context *memory, const pfi_sector *sector);

/* tenants.c */

/* Makes an entity that is at home or parked, and runs no callback. */
void pfi_stream_admit(pfi_stage *stage, const pfi_waiting *waiting);
/* Runs the `spawn` callbacks of those admitted, and gives them back the data that they kept. */
void pfi_stream_welcome(pfi_stage *stage);
/* What a root and those under it cover. */
pfi_box pfi_stream_box_of(const pfi_entity *root);
/* Whether a root would need a record in the ledger if it streamed out now; and that record, which
 * points into the entity and into `fields`. */
bool pfi_stream_must_park(const pfi_entity *root);
pfi_parked pfi_stream_describe(const pfi_entity *root, pfi_wire_out *fields);
/* Records what has become of a root, after its cleanup and before it is freed. */
void pfi_stream_see_off(pfi_entity *root);

#endif
