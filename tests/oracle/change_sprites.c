#include "changes.h"

#include "reference_paint.h"

#include <limits.h>

static void note_sprite(trial *t, const model_sprite *sprite, const char *change)
{
    note(t, "sprite %llx of layer %llx, at %.2f,%.2f: %s", (unsigned long long)sprite->handle.id,
         (unsigned long long)sprite->layer->handle.id, sprite->position.x, sprite->position.y,
         change);
}

static double random_rotation(trial *t)
{
    return chance(t, 50) ? 90 * roll(t, -4, 8) : roll(t, -4000, 4000) / 10.0;
}

static double random_factor(trial *t)
{
    static const double usual[] = {1, 1, -1, 2, 0.5, 3, -2};
    static const double extreme[] = {0, 1.0 / 1024, 1.0 / 1025, 0.01, 30, 5000};
    if (chance(t, 3))
        return extreme[roll(t, 0, COUNT(extreme) - 1)];
    return chance(t, 60) ? usual[roll(t, 0, COUNT(usual) - 1)] : roll(t, -250, 250) / 100.0;
}

static pf_vec2 random_scale(trial *t)
{
    double x = random_factor(t);
    return (pf_vec2){x, chance(t, 50) ? x : random_factor(t)};
}

static int random_depth(trial *t)
{
    if (chance(t, 3))
        return chance(t, 50) ? INT_MIN : INT_MAX;
    return chance(t, 60) ? 0 : roll(t, -2, 2);
}

model_sprite random_sprite(trial *t, const model_layer *layer, int margin)
{
    model_sprite sprite = {.layer = layer, .scale = {1, 1}, .opacity = 1, .tint = WHITE};
    sprite.tile.flips = random_flips(t);
    if (chance(t, 90))
        sprite.tile = random_tile(t, random_tileset(t));
    else if (chance(t, 85))
        sprite.image = random_image(t);
    sprite.position = random_place(t, layer, margin);
    if (chance(t, 50))
        sprite.origin = random_near(t, (pf_vec2){6, 6}, 10);
    sprite.depth = random_depth(t);
    sprite.visible = chance(t, 95);
    sprite.still = chance(t, 20);
    if (uses(t, TURNS)) {
        sprite.rotation = chance(t, 70) ? random_rotation(t) : 0;
        sprite.scale = chance(t, 60) ? random_scale(t) : sprite.scale;
    }
    if (uses(t, SPRITE_LOOKS)) {
        sprite.opacity = random_opacity(t);
        sprite.tint = chance(t, 40) ? random_color(t) : WHITE;
        sprite.flash = chance(t, 30) ? random_color(t) : 0;
        sprite.blend = chance(t, 50) ? random_blend(t) : PF_BLEND_NORMAL;
    }
    if (uses(t, PALETTES) && chance(t, 50))
        sprite.palette = random_palette(t);
    return sprite;
}

/* Defaults are left unsaid, so that they are tested too. */
pf_sprite_desc given_sprite(const model_sprite *sprite)
{
    pf_sprite_desc desc = {.layer = sprite->layer->handle,
                           .tile = given_tile(sprite->tile),
                           .image = given_image(sprite->image),
                           .position = sprite->position,
                           .origin = sprite->origin,
                           .rotation = sprite->rotation,
                           .flash = sprite->flash,
                           .blend = sprite->blend,
                           .palette = given_palette(sprite->palette),
                           .depth = sprite->depth,
                           .hidden = !sprite->visible,
                           .still = sprite->still};
    if (sprite->scale.x != 1 || sprite->scale.y != 1)
        desc.scale = (pf_opt_vec2)PF_SET(sprite->scale.x, sprite->scale.y);
    if (sprite->opacity != 1)
        desc.opacity = (pf_opt_number)PF_SET(sprite->opacity);
    if (sprite->tint != WHITE)
        desc.tint = (pf_opt_color)PF_SET(sprite->tint);
    return desc;
}

void add_sprite(trial *t)
{
    if (t->model.sprite_count == MAX_SPRITES)
        return;
    /* Most crowds are spread out, for the camera to come upon. The others pile up. */
    bool spread = t->model.sprite_count > 20 && t->seed % 3 && !t->mood.swarming;
    int margin = spread && chance(t, 85) ? 250 : 20;
    model_sprite *sprite = &t->model.sprites[t->model.sprite_count++];
    *sprite = random_sprite(t, random_layer(t), margin);
    if (t->mood.swarming && t->seed % 2) /* a knot, which leaves the rest of the frame alone */
        sprite->position = random_near(t, t->model.sprites[0].position, 12);
    pf_sprite_desc desc = given_sprite(sprite);
    sprite->handle = pf_sprite_create(t->scene, &desc);
    note_sprite(t, sprite, "create");
}

static bool in_view(trial *t, const model_sprite *sprite)
{
    area shown = area_grown(area_in_view(sprite->layer, &random_view(t)->model), 16);
    spot at = sprite_spot(sprite);
    return at.x >= shown.first.x && at.x <= shown.last.x && at.y >= shown.first.y &&
           at.y <= shown.last.y;
}

/* Mostly one that can be seen. */
static model_sprite *chosen_sprite(trial *t)
{
    if (!t->model.sprite_count)
        add_sprite(t);
    for (;;) {
        model_sprite *sprite = &t->model.sprites[roll(t, 0, t->model.sprite_count - 1)];
        if (in_view(t, sprite) || chance(t, 5))
            return sprite;
    }
}

void move_sprite(trial *t)
{
    model_sprite *sprite = chosen_sprite(t);
    if (uses(t, FAR_AWAY) && chance(t, 10))
        sprite->position.x = chance(t, 50) ? 1e12 : -1e12;
    else if (chance(t, 70) && in_view(t, sprite))
        sprite->position = random_near(t, sprite->position, 3);
    else
        sprite->position = random_place(t, sprite->layer, 30);
    note_sprite(t, sprite, "moved here");
    pf_sprite_set_position(t->scene, sprite->handle, sprite->position);
}

void move_many_sprites(trial *t)
{
    pf_sprite handles[MAX_SPRITES];
    pf_vec2 positions[MAX_SPRITES];
    size_t count = 0;
    int share = chance(t, 15) ? 100 : 1 + 600 / (t->model.sprite_count + 8);
    if (t->mood.swarming)
        share = roll(t, share, 100);
    /* Sprites that move as the camera does stay in place on the screen. */
    bool with_camera = chance(t, 30);
    pf_vec2 velocity = random_view(t)->velocity;
    for (int i = 0; i < t->model.sprite_count; i++) {
        model_sprite *sprite = &t->model.sprites[i];
        if (!chance(t, share))
            continue;
        pf_vec2 step = with_camera ? velocity : random_near(t, (pf_vec2){0, 0}, 3);
        sprite->position = (pf_vec2){sprite->position.x + step.x, sprite->position.y + step.y};
        handles[count] = sprite->handle;
        positions[count++] = sprite->position;
    }
    note(t, "move %d sprites", (int)count);
    if (count)
        pf_sprite_set_positions(t->scene, handles, positions, (int)count);
}

static void set_picture(trial *t, model_sprite *sprite)
{
    if (chance(t, 75)) {
        sprite->tile = chance(t, 95) ? random_tile(t, random_tileset(t)) : (model_tile){0};
        sprite->image = NULL;
        note_sprite(t, sprite, "set the tile");
        pf_sprite_set_tile(t->scene, sprite->handle, given_tile(sprite->tile));
    } else {
        sprite->tile.tileset = NULL;
        sprite->image = chance(t, 90) ? random_image(t) : NULL;
        note_sprite(t, sprite, "set the image");
        pf_sprite_set_image(t->scene, sprite->handle, given_image(sprite->image));
    }
}

void edit_sprite(trial *t)
{
    model_sprite *sprite = chosen_sprite(t);
    switch (roll(t, 0, 7)) {
    case 0:
        note_sprite(t, sprite, "destroy");
        pf_sprite_destroy(t->scene, sprite->handle);
        model_remove_sprite(&t->model, sprite);
        break;
    case 1:
        sprite->tile.flips = random_flips(t);
        note_sprite(t, sprite, "set the flips");
        pf_sprite_set_flips(t->scene, sprite->handle, sprite->tile.flips);
        break;
    case 2:
        sprite->origin = random_near(t, (pf_vec2){6, 6}, 10);
        note_sprite(t, sprite, "set the origin");
        pf_sprite_set_origin(t->scene, sprite->handle, sprite->origin);
        break;
    case 3:
        sprite->depth = random_depth(t);
        note_sprite(t, sprite, "set the depth");
        pf_sprite_set_depth(t->scene, sprite->handle, sprite->depth);
        break;
    case 4:
        sprite->visible = chance(t, 50);
        note_sprite(t, sprite, sprite->visible ? "show" : "hide");
        pf_sprite_set_visible(t->scene, sprite->handle, sprite->visible);
        break;
    case 5:
        sprite->layer = random_layer(t);
        note_sprite(t, sprite, "moved to this layer");
        pf_sprite_set_layer(t->scene, sprite->handle, sprite->layer->handle);
        break;
    default:
        set_picture(t, sprite);
    }
}

void restyle_sprite(trial *t)
{
    model_sprite *sprite = chosen_sprite(t);
    switch (roll(t, 0, 3)) {
    case 0:
        sprite->opacity = random_opacity(t);
        note_sprite(t, sprite, "set the opacity");
        pf_sprite_set_opacity(t->scene, sprite->handle, sprite->opacity);
        break;
    case 1:
        sprite->tint = chance(t, 70) ? random_color(t) : WHITE;
        note_sprite(t, sprite, "set the tint");
        pf_sprite_set_tint(t->scene, sprite->handle, sprite->tint);
        break;
    case 2:
        sprite->flash = chance(t, 70) ? random_color(t) : 0;
        note_sprite(t, sprite, "set the flash");
        pf_sprite_set_flash(t->scene, sprite->handle, sprite->flash);
        break;
    default:
        sprite->blend = random_blend(t);
        note_sprite(t, sprite, "set the blend mode");
        pf_sprite_set_blend(t->scene, sprite->handle, sprite->blend);
    }
}

void turn_sprite(trial *t)
{
    model_sprite *sprite = chosen_sprite(t);
    if (chance(t, 50)) {
        sprite->rotation = random_rotation(t);
        note_sprite(t, sprite, "set the rotation");
        pf_sprite_set_rotation(t->scene, sprite->handle, sprite->rotation);
    } else {
        sprite->scale = random_scale(t);
        note_sprite(t, sprite, "set the scale");
        pf_sprite_set_scale(t->scene, sprite->handle, sprite->scale);
    }
}

void set_sprite_palette(trial *t)
{
    model_sprite *sprite = chosen_sprite(t);
    sprite->palette = random_palette(t);
    note_sprite(t, sprite, "set the palette");
    pf_sprite_set_palette(t->scene, sprite->handle, given_palette(sprite->palette));
}
