/* Slimes, beetles, bats, glooms and the Moth King. They differ in their numbers and how they move.
 */
#include "firefly.h"

#include <string.h>

enum {
    STUN_TIME = 20,
    KINGS_HEALTH = 18
};

typedef struct breed breed;

typedef struct foe {
    const breed *breed;
    int health, stunned;
    int clock; /* the ticks of its round */
    pf_vec2 way;
} foe;

/* Where the hero is from a foe. */
typedef struct quarry {
    pf_vec2 way;
    double distance;
} quarry;

struct breed {
    const char *name;
    int health;
    double radius, heart_chance;
    pf_color color;
    /* Gives the speed along the foe's `way`. */
    double (*move)(pf_game *game, pf_entity self, foe *me, quarry hero);
};

static pf_vec2 any_way(pf_game *game)
{
    return pf_vec2_polar(pf_random_range(game, 0, 360), 1);
}

static double hop(pf_game *game, pf_entity self, foe *me, quarry hero)
{
    me->clock %= 76;
    if (me->clock == 50)
        me->way = hero.distance < 80 ? hero.way : any_way(game);
    pf_entity_play(game, self, me->clock < 50 ? "slime" : "slime_hop");
    return me->clock < 50 ? 0 : hero.distance < 80 ? 62 : 22;
}

/* It ambles, reddens when it sees him, and rushes at where he was. */
static double rush(pf_game *game, pf_entity self, foe *me, quarry hero)
{
    if (me->clock < 200 && me->clock > 45 && hero.distance < 80) {
        me->clock = 200;
        me->way = hero.way;
    } else if (me->clock == 190 || me->clock >= 272) {
        me->clock = 0;
        me->way = any_way(game);
    }
    pf_entity_play(game, self, me->clock < 200 ? "beetle" : "beetle_rush");
    return me->clock < 200 ? 9 : me->clock < 236 ? -8 : 150;
}

static double flit(pf_game *game, pf_entity self, foe *me, quarry hero)
{
    pf_entity_play(game, self, "bat");
    double angle = hero.distance < 90
                       ? pf_atan2(hero.way.y, hero.way.x) + 75 * pf_sin(me->clock * 5)
                       : me->clock * 3;
    me->way = pf_vec2_polar(angle, 1);
    return hero.distance < 90 ? 54 : 22;
}

static double swarm(pf_game *game, pf_entity self, foe *me, quarry hero)
{
    (void)hero;
    pf_vec2 from = pf_entity_position(game, self);
    pf_vec2 to = pf_entity_position(game, the_hero(game));
    me->way = pf_flow_direction(
        game, &(pf_flow_desc){.from = {from.x, from.y - 6}, .to = {to.x, to.y - 6}});
    return 22 + self.id % 5 * 4;
}

/* He circles, draws back, and swoops. */
static double swoop(pf_game *game, pf_entity self, foe *me, quarry hero)
{
    me->clock %= 260;
    pf_value_set_number(game, "king", (double)me->health * 100 / KINGS_HEALTH);
    pf_entity_set_tint(game, self,
                       me->clock >= 150 && me->clock < 190 ? PF_RGB(0xff9080) : PF_RGB(0xffffff));
    if (me->clock == 150)
        sound(game, "screech");
    if (me->clock < 150)
        me->way =
            pf_vec2_polar(pf_atan2(hero.way.y, hero.way.x) + (hero.distance > 56 ? 25 : 100), 1);
    else if (me->clock < 178)
        me->way = hero.way;
    return me->clock < 150 ? 48 : me->clock < 190 ? -20 : me->clock < 222 ? 190 : 0;
}

static const breed breeds[] = {
    {"slime", 2, 6, 0.25, PF_RGB(0xa874dc), hop},
    {"beetle", 3, 6, 0.5, PF_RGB(0x74bce8), rush},
    {"bat", 1, 5, 0.25, PF_RGB(0x8a66b8), flit},
    {"gloom", 1, 4, 0.025, PF_RGB(0xb49cf0), swarm},
    {"moth", KINGS_HEALTH, 15, 1, PF_RGB(0xd8c4ec), swoop},
};

static foe *foe_of(pf_game *game, pf_entity self)
{
    return pf_entity_data(game, self, pf_entity_class(game, self));
}

static void foe_spawn(pf_game *game, pf_entity self)
{
    const breed *kind = breeds;
    while (strcmp(kind->name, pf_entity_class(game, self)) != 0)
        kind++;
    *foe_of(game, self) =
        (foe){.breed = kind, .health = kind->health, .clock = pf_random_int(game, 0, 40)};
    double radius = kind->radius;
    pf_body_add(game, self,
                &(pf_body_desc){.kind = kind->move == swoop
                                            ? PF_BODY_SENSOR
                                            : PF_BODY_ACTOR, /* he flies over walls */
                                .box = {-radius, -2 * radius - 2, 2 * radius, 2 * radius},
                                .radius = radius,
                                .separation = kind->move == swoop ? 0 : 0.6,
                                .layers = FOE});
    if (kind->move == swoop)
        pf_light_create(game, &(pf_light_desc){.entity = self,
                                               .position = {0, -24},
                                               .radius = PF_SET(70),
                                               .color = PF_SET(PF_RGB(0xb0a0ff)),
                                               .brightness = PF_SET(0.55),
                                               .no_shadows = true});
}

static void foe_tick(pf_game *game, pf_entity self)
{
    foe *me = foe_of(game, self);
    pf_vec2 at = pf_entity_position(game, self);
    pf_vec2 target = pf_entity_position(game, the_hero(game));
    me->stunned -= me->stunned > 0;
    if (me->stunned && me->breed->move != swoop) {
        pf_vec2 slide = pf_body_velocity(game, self);
        pf_body_set_velocity(game, self, (pf_vec2){slide.x * 0.86, slide.y * 0.86});
        return;
    }
    me->clock++;
    quarry hero = {pf_vec2_direction(at, target), pf_vec2_distance(at, target)};
    double speed = me->breed->move(game, self, me, hero);
    pf_body_set_velocity(game, self, (pf_vec2){me->way.x * speed, me->way.y * speed});
    pf_entity_face(game, self, me->way.x);
    if (!me->stunned && pf_query_body(game, self, HERO, NULL, 0))
        hurt_hero(game, at);
}

static void foe_message(pf_game *game, pf_entity self, const pf_message *message)
{
    const blow *taken = blow_in(message);
    foe *me = foe_of(game, self);
    if (!taken || me->stunned)
        return;
    pf_vec2 at = pf_entity_position(game, self);
    pf_vec2 away = pf_vec2_direction(taken->from, at);
    me->health -= taken->whirl ? 3 : 1;
    me->stunned = STUN_TIME;
    pf_body_set_velocity(game, self, (pf_vec2){away.x * 190, away.y * 190});
    flash(game, self);
    scatter(game, self, me->breed->color, me->health > 0 ? 4 : 3 * (int)me->breed->radius);
    sound(game, me->health > 0 ? "hit" : "pop");
    shake(game, 1);
    if (me->breed->health > 1)
        pf_game_freeze(game, 0.04);
    if (me->health > 0)
        return;
    pf_entity_destroy(game, self);
    if (pf_random(game) < me->breed->heart_chance)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "heart", .position = at});
}

void register_foes(pf_game *game)
{
    for (size_t i = 0; i < sizeof breeds / sizeof *breeds; i++) {
        bool king = breeds[i].move == swoop;
        pf_class_register(game, &(pf_class_desc){.name = breeds[i].name,
                                                 .data_size = sizeof(foe),
                                                 .spawn = foe_spawn,
                                                 .tick = foe_tick,
                                                 .message = foe_message,
                                                 .sheet = pf_game_tileset(
                                                     game, king ? "art/moth.tsx" : "art/foes.tsx"),
                                                 .animation = king ? "fly" : breeds[i].name,
                                                 .returns_home = true});
    }
}
