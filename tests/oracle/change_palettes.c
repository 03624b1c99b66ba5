#include "changes.h"

static pf_color random_entry(trial *t)
{
    if (chance(t, 15))
        return 0;
    return uses(t, SOFT_ART) ? random_color(t) : random_opaque_color(t);
}

static model_palette *made_palette(trial *t)
{
    model_palette *palette = &t->model.palettes[roll(t, 0, MAX_PALETTES - 1)];
    if (palette->handle.id)
        return palette;
    int count = chance(t, 50) ? PALETTE_SIZE : roll(t, 1, 30);
    bool opaque = chance(t, 50);
    for (int i = 0; i < count; i++)
        palette->colors[i] = opaque ? random_opaque_color(t) : random_entry(t);
    palette->handle = pf_palette_create(t->scene, palette->colors, count);
    return palette;
}

/* The palette of an image if the one chosen is indexed, or else a made one. */
static model_palette *any_palette(trial *t)
{
    model_image *image = random_image(t);
    if (!image->palette_size || chance(t, 30))
        return made_palette(t);
    image->palette.handle = pf_palette_of_image(t->scene, image->given);
    return &image->palette;
}

const model_palette *random_palette(trial *t)
{
    return chance(t, 25) ? NULL : chance(t, 70) ? made_palette(t) : any_palette(t);
}

void edit_palettes(trial *t)
{
    if (chance(t, 8)) {
        model_palette *doomed = made_palette(t);
        note(t, "palette %llx: destroy", (unsigned long long)doomed->handle.id);
        pf_palette_destroy(t->scene, doomed->handle);
        model_remove_palette(&t->model, doomed);
        return;
    }
    model_palette *palette = any_palette(t);
    unsigned long long id = palette->handle.id;
    int first = roll(t, 0, chance(t, 80) ? 16 : PALETTE_SIZE - 1);
    int count = roll(t, 1, first <= 16 && chance(t, 85) ? 5 : PALETTE_SIZE - first);
    if (chance(t, 35)) {
        model_cycle cycle = {first, count, chance(t, 15) ? 0 : 10 * roll(t, -12, 12)};
        note(t, "palette %llx: cycle %d from %d every %d ms", id, count, first, cycle.milliseconds);
        model_set_cycle(palette, cycle);
        pf_palette_cycle(t->scene, palette->handle, first, count, cycle.milliseconds);
        return;
    }
    for (int i = first; i < first + count; i++)
        palette->colors[i] = random_entry(t);
    note(t, "palette %llx: set %d colours from %d", id, count, first);
    pf_palette_set_colors(t->scene, palette->handle, first, &palette->colors[first], count);
}

void set_time(trial *t)
{
    if (chance(t, 70))
        t->model.seconds += roll(t, 1, 6) / 60.0;
    else if (chance(t, 80))
        t->model.seconds += roll(t, -40, 20) / 100.0;
    else
        t->model.seconds = roll(t, -1000, 1000000000) / 100.0;
    note(t, "set the time to %.6f s", t->model.seconds);
    pf_scene_set_time(t->scene, t->model.seconds);
}
