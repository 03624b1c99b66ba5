#include "arena.h"

#include "memory.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    BOX_TYPE = 1,
    HASH_CELL = 24, /* as fast as any size from 12 to 64 */
    HASH_BUCKETS_EACH = 4,
    SOLVER_PASSES = 1 /* no box leans on another, so one is enough */
};

typedef struct engine {
    cpSpace *space;
    cpShape **shapes; /* the boxes, and then the walls */
    int box_count, shape_count;
    long meetings, partings;
} engine;

/* False lets the two pass through each other, with no more work until they part. */
static cpBool count_meeting(cpArbiter *arbiter, cpSpace *space, void *own)
{
    (void)arbiter;
    (void)space;
    ((engine *)own)->meetings++;
    return cpFalse;
}

static void count_parting(cpArbiter *arbiter, cpSpace *space, void *own)
{
    (void)arbiter;
    (void)space;
    ((engine *)own)->partings++;
}

static void tick(void *own)
{
    cpSpaceStep(((engine *)own)->space, 1.0 / ARENA_TICK_RATE);
}

static arena_box box_at(const void *own, int index)
{
    const cpBody *body = cpShapeGetBody(((const engine *)own)->shapes[index]);
    cpVect position = cpBodyGetPosition(body);
    cpVect velocity = cpBodyGetVelocity(body);
    return (arena_box){position.x, position.y, velocity.x, velocity.y};
}

static long meetings(const void *own)
{
    return ((const engine *)own)->meetings;
}

static void destroy(void *state)
{
    engine *own = state;
    cpSpaceFree(own->space);
    for (int i = 0; i < own->shape_count; i++) {
        cpBody *body = i < own->box_count ? cpShapeGetBody(own->shapes[i]) : NULL;
        cpShapeFree(own->shapes[i]);
        cpBodyFree(body);
    }
    free(own->shapes);
    free(own);
}

static void add_shape(engine *own, cpShape *shape)
{
    cpShapeSetElasticity(shape, 1);
    own->shapes[own->shape_count++] = cpSpaceAddShape(own->space, shape);
}

/* Some builds greet the first space on standard output, where the figures go. */
static cpSpace *new_space(void)
{
    fflush(stdout);
    int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return space;
}

arena_player arena_on_chipmunk(const arena *scene, bool spatial_hash)
{
    engine *own = allocate(sizeof *own);
    size_t most_shapes = (size_t)scene->box_count + (size_t)scene->side * (size_t)scene->side;
    *own = (engine){.space = new_space(),
                    .shapes = allocate(most_shapes * sizeof *own->shapes),
                    .box_count = scene->box_count};
    cpSpaceSetIterations(own->space, SOLVER_PASSES);
    if (spatial_hash)
        cpSpaceUseSpatialHash(own->space, HASH_CELL, HASH_BUCKETS_EACH * scene->box_count);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(own->space, BOX_TYPE, BOX_TYPE);
    handler->beginFunc = count_meeting;
    handler->separateFunc = count_parting;
    handler->userData = own;
    for (const arena_box *box = scene->boxes; box < scene->boxes + scene->box_count; box++) {
        cpBody *body = cpSpaceAddBody(own->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(box->x, box->y));
        cpBodySetVelocity(body, cpv(box->speed_x, box->speed_y));
        cpShape *shape = cpBoxShapeNew(body, ARENA_BOX, ARENA_BOX, 0);
        cpShapeSetCollisionType(shape, BOX_TYPE);
        add_shape(own, shape);
    }
    for (int y = 0; y < scene->side; y++)
        for (int x = 0; x < scene->side; x++) {
            cpBB tile =
                cpBBNew(x * ARENA_TILE, y * ARENA_TILE, (x + 1) * ARENA_TILE, (y + 1) * ARENA_TILE);
            if (scene->walls[y * scene->side + x])
                add_shape(own, cpBoxShapeNew2(cpSpaceGetStaticBody(own->space), tile, 0));
        }
    return (arena_player){spatial_hash ? "Chipmunk, spatial hash" : "Chipmunk, tree",
                          own,
                          tick,
                          box_at,
                          meetings,
                          destroy};
}
