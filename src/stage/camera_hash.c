/* What cameras add to the game's hash. */
#include "stage/stage.h"

static uint64_t hash_box(uint64_t hash, pfi_box box)
{
    return pfi_hash_add(pfi_hash_add(hash, pfi_pair_key(box.left, box.top)),
                        pfi_pair_key(box.right, box.bottom));
}

static uint64_t hash_countdown(uint64_t hash, pfi_countdown countdown)
{
    return pfi_hash_add(pfi_hash_add(hash, (uint64_t)countdown.ticks), (uint64_t)countdown.passed);
}

static uint64_t hash_pursuit(uint64_t hash, const pfi_pursuit *pursuit)
{
    const pf_vec2 unset = {-1, -1};
    hash = pfi_hash_add(hash, (uint64_t)pursuit->target.id << 2 | (uint64_t)pursuit->rooms << 1 |
                                  pursuit->fresh);
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, pursuit->offset),
                         pfi_opt_vec2(pursuit->dead_zone, unset));
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, pfi_opt_vec2(pursuit->look_ahead, unset)),
                         pursuit->focus);
    hash = pfi_hash_double(pfi_hash_double(hash, pursuit->smoothing), pursuit->room_slide);
    return hash_box(pfi_hash_vec2(hash, pursuit->lead), pursuit->room);
}

uint64_t pfi_cameras_hash(const pfi_stage *stage, uint64_t hash)
{
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        const pfi_camera *camera = &stage->cameras[i];
        if (!pfi_camera_on(camera) && !camera->used)
            continue;
        hash =
            pfi_hash_add(hash, (uint64_t)camera->offscreen << 32 | (uint64_t)i << 1 | camera->used);
        hash = hash_box(hash_box(hash, pfi_box_of_rect(camera->viewport)), camera->bounds);
        hash = pfi_hash_add(pfi_hash_vec2(hash, camera->center),
                            pfi_pair_key(camera->corner.x, camera->corner.y));
        hash = pfi_hash_vec2(hash_countdown(hash, camera->slide), camera->slide_to);
        hash = pfi_hash_vec2(hash_countdown(hash, camera->zooming),
                             (pf_vec2){camera->zoom, camera->zoom_to});
        hash = pfi_hash_double(hash_countdown(hash, camera->shaking), camera->shake_pixels);
        hash = hash_pursuit(hash, &camera->pursuit);
    }
    return hash;
}
