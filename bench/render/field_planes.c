#include "render/field_planes.h"

#include "memory.h"

/* Rows a power of two apart would compete for the same lines of the cache. */
enum {
    PLANE_PITCH = MAP_WIDTH + 16
};

static bool takes_in(int layer, int other)
{
    return layer == ALL_LAYERS || layer == other;
}

static void stamp(const field *world, pf_pixel *corner, const pf_pixel *tile)
{
    for (int y = 0; y < world->side; y++, corner += PLANE_PITCH, tile += world->side)
        for (int x = 0; x < world->side; x++)
            corner[x] = tile[x] ? tile[x] : corner[x];
}

static void stamp_layer(const field *world, int layer, pf_pixel *pixels)
{
    for (int row = 0; row < world->rows; row++)
        for (int column = 0; column < world->columns; column++) {
            int tile = world->maps[layer][row * world->columns + column];
            if (tile != NO_TILE)
                stamp(world, &pixels[(row * PLANE_PITCH + column) * world->side],
                      &world->art.tiles[tile * world->side * world->side]);
        }
}

bitmap field_plane(field *world, int layer)
{
    bitmap *plane = &world->planes[layer];
    if (plane->pixels)
        return *plane;
    *plane = (bitmap){allocate_huge(sizeof(pf_pixel) * PLANE_PITCH * MAP_HEIGHT), MAP_WIDTH,
                      MAP_HEIGHT, PLANE_PITCH};
    for (int each = 0; each < world->recipe->layer_count; each++)
        if (takes_in(layer, each))
            stamp_layer(world, each, plane->pixels);
    return *plane;
}

coverage field_coverage(const field *world, int layer, pf_rect part)
{
    bool any = false;
    bool all = true;
    for (int y = part.y; y < part.y + part.height; y += world->side)
        for (int x = part.x; x < part.x + part.width; x += world->side) {
            bool opaque = false;
            for (int each = 0; each < world->recipe->layer_count; each++) {
                int tile = world->maps[each][y / world->side * world->columns + x / world->side];
                if (takes_in(layer, each) && tile != NO_TILE) {
                    any = true;
                    opaque |= tile < FIRST_BLOB;
                }
            }
            all &= opaque;
        }
    return all ? COVERS_ALL : any ? COVERS_PART : COVERS_NOTHING;
}
