/* The page that outlines bodies and walls. */
#include "game/inspector/pages.h"
#include "stage/bodies/bodies.h"

#define WALL_COLOR PF_RGB(0xff6050)
#define ONE_WAY_COLOR PF_RGB(0xffb040)

static const struct {
    const char *name;
    pf_color color;
} kinds[] = {[PF_BODY_ACTOR] = {"actors", PF_RGB(0x50ff70)},
             [PF_BODY_SOLID] = {"solids", PF_RGB(0xffffff)},
             [PF_BODY_PLATFORM] = {"platforms", PF_RGB(0x50d0ff)},
             [PF_BODY_SENSOR] = {"sensors", PF_RGB(0xffff50)}};

/* What one camera shows. */
typedef struct lens {
    pf_canvas *canvas;
    pfi_shot shot;
    pfi_area seen;
} lens;

static lens lens_of(const pfi_page_job *job, const pfi_camera *camera)
{
    pfi_shot shot = pfi_camera_shot(camera, job->fraction);
    pf_vec2 half = {shot.viewport.width / 2.0, shot.viewport.height / 2.0};
    pfi_hull view = {
        {shot.corner.x + half.x, shot.corner.y + half.y}, pfi_scaled(half, 1 / shot.zoom), false};
    return (lens){job->canvas, shot, pfi_hull_area(&view, (pf_vec2){0, 0}, 0)};
}

static pf_vec2 on_screen(const lens *through, double x, double y)
{
    const pfi_shot *shot = &through->shot;
    return (pf_vec2){shot->viewport.x + (x - through->seen.left) * shot->zoom,
                     shot->viewport.y + (y - through->seen.top) * shot->zoom};
}

/* Along the outermost pixels of what it covers. */
static void outline(const lens *through, const pfi_wall *wall, pf_color color)
{
    if (!pfi_areas_meet(pfi_wall_area(wall), through->seen))
        return;
    double pixel = 1 / through->shot.zoom;
    pf_vec2 corners[] = {on_screen(through, wall->left, wall->top[0]),
                         on_screen(through, wall->right - pixel, wall->top[1]),
                         on_screen(through, wall->right - pixel, wall->bottom[1] - pixel),
                         on_screen(through, wall->left, wall->bottom[0] - pixel)};
    if (wall->round)
        pf_draw_circle_outline(through->canvas, pfi_between(corners[0], corners[2], 0.5),
                               (corners[2].x - corners[0].x) / 2, color);
    for (int i = 0; !wall->round && i < (wall->one_way ? 1 : 4); i++)
        pf_draw_line(through->canvas, corners[i], corners[(i + 1) % 4], color);
}

static void outline_wall(void *through, const pfi_wall *wall)
{
    outline(through, wall, wall->one_way ? ONE_WAY_COLOR : WALL_COLOR);
}

static void outline_bodies(const pfi_page_job *job, const lens *through)
{
    const pfi_bodies *bodies = job->stage->bodies;
    for (size_t i = 0; bodies && i < bodies->all.count; i++) {
        const pfi_body *body = &bodies->all.items[i];
        if (body->life != PFI_BODY_ALIVE)
            continue;
        const pfi_entity *entity = body->owner;
        pf_vec2 at = entity->shown_at == PFI_NONE
                         ? entity->position
                         : pfi_between(entity->previous, entity->position, job->fraction);
        pfi_hull hull = {pfi_along((pf_vec2){pfi_round(at.x), pfi_round(at.y)}, body->offset, 1),
                         body->half, body->round};
        pfi_wall shape = pfi_wall_of(&hull, false);
        outline(through, &shape, kinds[body->kind].color);
    }
}

void pfi_page_bodies(pfi_page_job *job)
{
    pfi_inspector *inspector = &job->game->inspector;
    if (!inspector->walls && !(inspector->walls = pfi_walls_create(job->game->context)))
        return;
    pfi_walls_follow(inspector->walls, &job->stage->terrain);
    inspector->walls->age++;
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        if (!pfi_camera_on_screen(&job->stage->cameras[i]))
            continue;
        lens through = lens_of(job, &job->stage->cameras[i]);
        pfi_walls_visit(inspector->walls, through.seen, outline_wall, &through);
        outline_bodies(job, &through);
    }
    const pfi_bodies *bodies = job->stage->bodies;
    int counts[PFI_COUNT(kinds)] = {0};
    for (size_t i = 0; bodies && i < bodies->all.count; i++)
        if (bodies->all.items[i].life == PFI_BODY_ALIVE)
            counts[bodies->all.items[i].kind]++;
    for (size_t i = 0; i < PFI_COUNT(kinds); i++)
        pfi_page_row(job, kinds[i].color, kinds[i].name, "%d", counts[i]);
    pfi_page_row(job, PFI_INK, "contacts", "%zu", bodies ? bodies->contacts.count : 0);
}
