#include "changes.h"

#include <math.h>

static void choose_size(trial *t, model_view *view)
{
    int kind = t->mood.large_views ? 99 : roll(t, 0, 99);
    pf_point most = kind < 5    ? (pf_point){2, 2}
                    : kind < 12 ? (pf_point){20, 20}
                    : kind < 75 ? (pf_point){100, 72}
                    : kind < 87 ? (pf_point){400, 40}
                    : kind < 95 ? (pf_point){40, 260}
                                : (pf_point){260, 150};
    view->width = roll(t, (most.x + 2) / 3, most.x);
    view->height = roll(t, (most.y + 2) / 3, most.y);
}

static pf_color random_background(trial *t)
{
    return chance(t, 25) ? 0 : chance(t, 70) ? random_opaque_color(t) : random_color(t);
}

static void choose_velocity(trial *t, trial_view *view)
{
    view->velocity = random_near(t, (pf_vec2){0, 0}, chance(t, 75) ? 4 : 18);
    if (chance(t, 20))
        view->velocity.x = 0;
    else if (chance(t, 25))
        view->velocity.y = 0;
}

void add_view(trial *t)
{
    trial_view *view = &t->views[t->view_count++];
    *view = (trial_view){.render_rate = t->view_count == 1 || chance(t, 40) ? 100 : 25};
    choose_size(t, &view->model);
    view->model.camera = random_near(t, t->home, 20);
    view->model.background = random_background(t);
    uint32_t mask = t->view_count > 1 && chance(t, 50) ? random_mask(t) : 0;
    view->model.mask = mask ? mask : UINT32_MAX;
    if (chance(t, 40))
        choose_velocity(t, view);
    view->given = pf_view_create(t->scene, &(pf_view_desc){.width = view->model.width,
                                                           .height = view->model.height,
                                                           .camera = view->model.camera,
                                                           .background = view->model.background,
                                                           .mask = mask});
    note(t, "add view %d", t->view_count - 1);
}

static void set_camera(trial *t, trial_view *view, pf_vec2 camera)
{
    note(t, "move the camera of view %d by %g,%g", (int)(view - t->views),
         camera.x - view->model.camera.x, camera.y - view->model.camera.y);
    view->model.camera = camera;
    pf_view_set_camera(view->given, camera);
}

/* A camera turns back before it leaves the scenery behind, yet each run is over two screens. */
static double leashed(double velocity, double from_home, int view_size)
{
    return fabs(from_home) > view_size + 20 ? copysign(velocity, -from_home) : velocity;
}

void advance_cameras(trial *t)
{
    for (trial_view *view = t->views; view < t->views + t->view_count; view++) {
        pf_vec2 camera = view->model.camera;
        view->velocity.x = leashed(view->velocity.x, camera.x - t->home.x, view->model.width);
        view->velocity.y = leashed(view->velocity.y, camera.y - t->home.y, view->model.height);
        if (view->velocity.x != 0 || view->velocity.y != 0)
            set_camera(t, view,
                       (pf_vec2){camera.x + view->velocity.x, camera.y + view->velocity.y});
    }
}

void steer_camera(trial *t)
{
    trial_view *view = random_view(t);
    if (chance(t, 70))
        set_camera(t, view, random_near(t, view->model.camera, 3));
    else if (chance(t, 50))
        choose_velocity(t, view);
    else
        view->velocity = (pf_vec2){0, 0};
}

void jump_camera(trial *t)
{
    trial_view *view = random_view(t);
    set_camera(t, view, random_near(t, t->home, uses(t, FAR_AWAY) && chance(t, 30) ? 2000000 : 90));
}

static void remove_last_view(trial *t)
{
    trial_view *view = &t->views[--t->view_count];
    note(t, "destroy view %d", t->view_count);
    pf_view_destroy(view->given);
    mirror_clear(&view->mirror);
}

void edit_views(trial *t)
{
    trial_view *view = random_view(t);
    model_view *state = &view->model;
    int index = (int)(view - t->views);
    switch (view->shows_damage ? 0 : roll(t, 0, 5)) {
    case 0:
        view->shows_damage = !view->shows_damage && chance(t, 50);
        note(t, "view %d shows damage: %d", index, view->shows_damage);
        pf_view_show_damage(view->given, view->shows_damage);
        break;
    case 1:
        if (chance(t, 85))
            choose_size(t, state);
        note(t, "resize view %d to %dx%d", index, state->width, state->height);
        pf_view_resize(view->given, state->width, state->height);
        break;
    case 2:
        state->background = random_background(t);
        note(t, "set the background of view %d", index);
        pf_view_set_background(view->given, state->background);
        break;
    case 3:
        state->mask = chance(t, 50) ? UINT32_MAX : random_mask(t);
        note(t, "set the mask of view %d to %lx", index, (unsigned long)state->mask);
        pf_view_set_mask(view->given, state->mask);
        break;
    default:
        if (t->view_count == MAX_VIEWS || (t->view_count > 1 && chance(t, 50)))
            remove_last_view(t);
        else
            add_view(t);
    }
}
