/* The public calls on cameras. */
#include "game/game.h"

static pfi_camera *camera_of(const pf_game *game, int number, const char *caller)
{
    if (!game)
        return NULL;
    if (number >= 0 && number < PF_MAX_CAMERAS)
        return &pfi_game_stage(game)->cameras[number];
    pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: there is no camera %d; they are 0 to %d",
               caller, number, PF_MAX_CAMERAS - 1);
    return NULL;
}

static pfi_camera *camera_to_change(pf_game *game, int number, const char *caller)
{
    return pfi_game_may_change(game, caller) ? camera_of(game, number, caller) : NULL;
}

static bool accept_number(const pf_game *game, double value, double low, double high,
                          const char *noun, const char *caller)
{
    return (value >= low && value <= high) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the %s must be from %.9g to %.9g",
                    caller, noun, low, high);
}

static bool accept_amount(const pf_game *game, double value, const char *noun, const char *caller)
{
    return accept_number(game, value, 0, PF_MAX_COORDINATE, noun, caller);
}

static bool accept_place(const pf_game *game, pf_vec2 place, const char *noun, const char *caller)
{
    return accept_number(game, place.x, -PF_MAX_COORDINATE, PF_MAX_COORDINATE, noun, caller) &&
           accept_number(game, place.y, -PF_MAX_COORDINATE, PF_MAX_COORDINATE, noun, caller);
}

static bool accept_follow(const pf_game *game, const pf_follow_desc *desc, const char *caller)
{
    return accept_place(game, desc->offset, "offset", caller) &&
           accept_amount(game, desc->dead_zone.x, "dead zone", caller) &&
           accept_amount(game, desc->dead_zone.y, "dead zone", caller) &&
           accept_amount(game, desc->look_ahead.x, "look-ahead", caller) &&
           accept_amount(game, desc->look_ahead.y, "look-ahead", caller) &&
           accept_amount(game, desc->smoothing.value, "smoothing", caller) &&
           accept_amount(game, desc->room_slide.value, "room slide", caller);
}

bool pf_camera_follow_sized(pf_game *game, pf_entity entity, const pf_follow_desc *desc,
                            size_t desc_size)
{
    static const char caller[] = "pf_camera_follow";
    pf_follow_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_camera *camera = camera_to_change(game, given.camera, caller);
    if (!camera || !accept_follow(game, &given, caller))
        return false;
    if (!entity.id) {
        camera->pursuit.target = entity;
        return true;
    }
    pfi_entity *target = pfi_game_entity(game, entity, caller);
    if (target && target->stage != pfi_game_stage(game))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the entity is on another stage",
                        caller);
    return target && pfi_camera_follow(camera, target, &given);
}

bool pf_camera_move_to(pf_game *game, int camera, pf_vec2 center, double seconds)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found || !accept_place(game, center, "centre", __func__) ||
        !accept_amount(game, seconds, "seconds", __func__))
        return false;
    pfi_camera_move(pfi_game_stage(game), found, center, seconds);
    return true;
}

bool pf_camera_jump_to(pf_game *game, int camera, pf_vec2 center)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found || !accept_place(game, center, "centre", __func__))
        return false;
    pfi_camera_move(pfi_game_stage(game), found, center, 0);
    pfi_camera_settle(pfi_game_stage(game), found, true);
    return true;
}

static bool rect_empty(pf_rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static pf_vec2 far_corner(pf_rect rect)
{
    return (pf_vec2){(double)rect.x + rect.width, (double)rect.y + rect.height};
}

bool pf_camera_set_bounds(pf_game *game, int camera, pf_rect bounds)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found || !accept_place(game, (pf_vec2){bounds.x, bounds.y}, "bounds", __func__) ||
        !accept_place(game, far_corner(bounds), "bounds", __func__))
        return false;
    pfi_camera_set_bounds(pfi_game_stage(game), found,
                          rect_empty(bounds) ? (pfi_box){0} : pfi_box_of_rect(bounds));
    return true;
}

bool pf_camera_set_zoom(pf_game *game, int camera, double zoom, double seconds)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found ||
        !accept_number(game, zoom, PF_MIN_CAMERA_ZOOM, PF_MAX_CAMERA_ZOOM, "zoom", __func__) ||
        !accept_amount(game, seconds, "seconds", __func__))
        return false;
    pfi_camera_zoom(pfi_game_stage(game), found, zoom, seconds);
    return true;
}

bool pf_camera_shake(pf_game *game, int camera, double pixels, double seconds)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found || !accept_amount(game, pixels, "pixels", __func__) ||
        !accept_amount(game, seconds, "seconds", __func__))
        return false;
    pfi_camera_shake(pfi_game_stage(game), found, pixels, seconds);
    return true;
}

bool pf_camera_set_viewport(pf_game *game, int camera, pf_rect viewport)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found)
        return false;
    if (rect_empty(viewport))
        viewport = (pf_rect){0};
    pf_vec2 far = far_corner(viewport);
    if (viewport.x < 0 || viewport.y < 0 || far.x > game->settings.width ||
        far.y > game->settings.height)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: the viewport is not within the screen of %dx%d", __func__,
                        game->settings.width, game->settings.height);
    pfi_camera_set_viewport(pfi_game_stage(game), found, viewport);
    found->offscreen = false;
    return true;
}

bool pf_camera_set_offscreen(pf_game *game, int camera, int width, int height)
{
    pfi_camera *found = camera_to_change(game, camera, __func__);
    if (!found || !accept_number(game, width, 1, PF_MAX_VIEW_SIDE, "width", __func__) ||
        !accept_number(game, height, 1, PF_MAX_VIEW_SIDE, "height", __func__))
        return false;
    pfi_camera_set_viewport(pfi_game_stage(game), found, (pf_rect){0, 0, width, height});
    found->offscreen = true;
    return true;
}

pf_vec2 pf_camera_center(const pf_game *game, int camera)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found ? found->center : (pf_vec2){0, 0};
}

double pf_camera_zoom(const pf_game *game, int camera)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found ? found->zoom : 0;
}

pf_rect pf_camera_rect(const pf_game *game, int camera)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found ? pfi_box_to_rect(pfi_camera_box(found)) : (pf_rect){0};
}

bool pf_camera_sliding(const pf_game *game, int camera)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found && pfi_countdown_running(found->slide);
}

int pf_camera_at(const pf_game *game, pf_vec2 on_screen)
{
    return game ? pfi_cameras_at(pfi_game_stage(game), on_screen) : -1;
}

pf_vec2 pf_camera_to_world(const pf_game *game, int camera, pf_vec2 on_screen)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found && accept_place(game, on_screen, "position", __func__)
               ? pfi_camera_to_world(found, on_screen)
               : (pf_vec2){0, 0};
}

pf_vec2 pf_camera_to_screen(const pf_game *game, int camera, pf_vec2 in_world)
{
    const pfi_camera *found = camera_of(game, camera, __func__);
    return found && accept_place(game, in_world, "position", __func__)
               ? pfi_camera_to_screen(found, in_world)
               : (pf_vec2){0, 0};
}
