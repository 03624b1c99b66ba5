/* What a camera shows, and where on the screen. */
#include "stage/camera_pixels.h"
#include "stage/stage.h"

pfi_shot pfi_camera_shot(const pfi_camera *camera, double fraction)
{
    /* One that is moved by hand keeps step with whatever is at its centre. */
    pf_vec2 from = camera->pursuit.target.id ? camera->target_from : camera->previous_center;
    pf_vec2 to = camera->pursuit.target.id ? camera->target_to : camera->center;
    pf_vec2 now = pfi_between(from, to, fraction);
    pf_point corner = {
        pfi_camera_pixel_between(camera->previous_corner.x, camera->corner.x, fraction,
                                 pfi_round(from.x), pfi_round(now.x), pfi_round(to.x)),
        pfi_camera_pixel_between(camera->previous_corner.y, camera->corner.y, fraction,
                                 pfi_round(from.y), pfi_round(now.y), pfi_round(to.y))};
    return (pfi_shot){camera->viewport,
                      {corner.x + camera->shake.x, corner.y + camera->shake.y},
                      camera->zoom + (camera->previous_zoom - camera->zoom) * (1 - fraction)};
}

pf_vec2 pfi_camera_to_world(const pfi_camera *camera, pf_vec2 on_screen)
{
    pf_rect viewport = camera->viewport;
    pf_vec2 half = {viewport.width / 2.0, viewport.height / 2.0};
    return (pf_vec2){camera->corner.x + half.x + (on_screen.x - viewport.x - half.x) / camera->zoom,
                     camera->corner.y + half.y +
                         (on_screen.y - viewport.y - half.y) / camera->zoom};
}

pf_vec2 pfi_camera_to_screen(const pfi_camera *camera, pf_vec2 in_world)
{
    pf_rect viewport = camera->viewport;
    pf_vec2 half = {viewport.width / 2.0, viewport.height / 2.0};
    return (pf_vec2){viewport.x + half.x + (in_world.x - camera->corner.x - half.x) * camera->zoom,
                     viewport.y + half.y + (in_world.y - camera->corner.y - half.y) * camera->zoom};
}

pfi_box pfi_camera_box(const pfi_camera *camera)
{
    if (!pfi_camera_on(camera))
        return (pfi_box){0};
    pfi_box screen = pfi_box_of_rect(camera->viewport);
    pf_vec2 first = pfi_camera_to_world(camera, (pf_vec2){screen.left, screen.top});
    pf_vec2 last = pfi_camera_to_world(camera, (pf_vec2){screen.right, screen.bottom});
    return (pfi_box){pfi_floor(first.x), pfi_floor(first.y), pfi_ceil(last.x), pfi_ceil(last.y)};
}

int pfi_cameras_at(const pfi_stage *stage, pf_vec2 on_screen)
{
    int number = PF_MAX_CAMERAS - 1;
    while (number >= 0 &&
           (stage->cameras[number].offscreen ||
            !pfi_box_has(pfi_box_of_rect(stage->cameras[number].viewport), on_screen)))
        number--;
    return number;
}
