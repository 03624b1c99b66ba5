/* Events and queries against a look at every body, while bodies of all sizes come, move and go. */
#include "measure.h"

#include <string.h>

enum {
    SEATS = 300
};

static struct crowd {
    pf_game *game;
    uint64_t seed;
    double spread;
    struct seat {
        pf_entity entity;
        uint32_t layers, mask;
        figure shape;
    } seats[SEATS];
    pf_entity heard[SEATS][SEATS]; /* whom each has been told of, by their seats */
} crowd;

static int seat_of(pf_entity entity)
{
    return *(const int *)pf_entity_const_data(crowd.game, entity, "guest");
}

static void enter(pf_game *game, pf_entity self, pf_entity other)
{
    (void)game;
    pf_entity *heard = &crowd.heard[seat_of(self)][seat_of(other)];
    assert_int_equal(heard->id, 0);
    *heard = other;
}

static void leave(pf_game *game, pf_entity self, pf_entity other)
{
    (void)game;
    pf_entity *heard = crowd.heard[seat_of(self)];
    int seat = 0;
    while (seat < SEATS && heard[seat].id != other.id)
        seat++;
    assert_in_range(seat, 0, SEATS - 1);
    heard[seat] = (pf_entity){0};
}

static pf_vec2 random_place(void)
{
    return random_vector(&crowd.seed, -crowd.spread, crowd.spread);
}

static pf_box random_box(void)
{
    double most = random_int(&crowd.seed, 0, 9) ? 24 : pow(2, random_between(&crowd.seed, 0, 11));
    pf_vec2 corner = random_vector(&crowd.seed, -20, 20);
    pf_vec2 size = random_vector(&crowd.seed, most / 4, most);
    return (pf_box){corner.x, corner.y, size.x, size.y};
}

static void take_seat(int index)
{
    struct seat *seat = &crowd.seats[index];
    bool round = random_int(&crowd.seed, 0, 1);
    seat->entity = pf_entity_spawn(crowd.game, &(pf_entity_desc){.class_name = "guest",
                                                                 .name = round ? "round" : "box",
                                                                 .position = random_place(),
                                                                 .args = PF_BYTES(index)});
    seat->layers = (uint32_t)random_int(&crowd.seed, 1, 7);
    seat->mask = (uint32_t)random_int(&crowd.seed, 1, 7);
    pf_body_desc desc = {.box = random_box(), .layers = seat->layers, .mask = seat->mask};
    desc.kind = random_int(&crowd.seed, 0, 3) ? PF_BODY_SENSOR : PF_BODY_PLATFORM;
    desc.radius = round ? desc.box.width / 2 : 0;
    desc.velocity = random_vector(&crowd.seed, -12, 12); /* too slow to pass over another */
    assert_true(pf_body_add(crowd.game, seat->entity, &desc));
    memset(crowd.heard[index], 0, sizeof crowd.heard[index]);
}

static void change_one(void)
{
    int index = random_int(&crowd.seed, 0, SEATS - 1);
    pf_entity entity = crowd.seats[index].entity;
    pf_vec2 at = pf_entity_position(crowd.game, entity);
    pf_vec2 nudge = random_vector(&crowd.seed, -9, 9);
    switch (random_int(&crowd.seed, 0, 4)) {
    case 0:
        pf_entity_destroy(crowd.game, entity);
        take_seat(index);
        break;
    case 1:
        pf_entity_teleport(crowd.game, entity, random_place());
        break;
    case 2:
        assert_true(pf_body_set_box(crowd.game, entity, random_box()));
        break;
    default:
        pf_entity_teleport(crowd.game, entity, (pf_vec2){at.x + nudge.x, at.y + nudge.y});
    }
}

static void measure_all(void)
{
    for (int i = 0; i < SEATS; i++)
        crowd.seats[i].shape = figure_of(crowd.game, crowd.seats[i].entity);
}

/* Within a hair of touching, either answer is right. */
static void assert_overlap(double gap, bool counts, bool said)
{
    if (!counts || fabs(gap) > 0.003)
        assert_int_equal(said, counts && gap < 0);
}

static void check_region(figure region, uint32_t mask)
{
    pf_entity found[SEATS];
    pf_box box = {region.center.x - region.half.x, region.center.y - region.half.y,
                  2 * region.half.x, 2 * region.half.y};
    int count = region.round
                    ? pf_query_circle(crowd.game, region.center, region.half.x, mask, found, SEATS)
                    : pf_query_box(crowd.game, box, mask, found, SEATS);
    bool listed[SEATS] = {0};
    for (int i = 0; i < count; i++) {
        assert_true(pf_entity_alive(crowd.game, found[i]) && (!i || found[i - 1].id < found[i].id));
        listed[seat_of(found[i])] = true;
    }
    for (int i = 0; i < SEATS; i++)
        assert_overlap(gap_between(region, crowd.seats[i].shape), crowd.seats[i].layers & mask,
                       listed[i]);
}

static void check_nearest(pf_vec2 point, double reach, uint32_t mask)
{
    pf_entity nearest = {0};
    double least = reach;
    for (const struct seat *seat = crowd.seats + 1; seat < crowd.seats + SEATS; seat++) {
        double distance = hypot(seat->shape.center.x - point.x, seat->shape.center.y - point.y);
        if (seat->layers & mask && distance < least) {
            least = distance;
            nearest = seat->entity;
        }
    }
    assert_int_equal(pf_query_nearest(crowd.game, point, reach, mask, crowd.seats[0].entity).id,
                     nearest.id);
}

static void check_ray(pf_vec2 from, uint32_t mask)
{
    pf_vec2 by = random_vector(&crowd.seed, -300, 300);
    pf_ray_hit hit = pf_query_ray(crowd.game, &(pf_ray_desc){.from = from,
                                                             .to = {from.x + by.x, from.y + by.y},
                                                             .mask = mask,
                                                             .sensors = true});
    if (hit.hit)
        assert_true(gap_between((figure){.center = hit.position},
                                crowd.seats[seat_of(hit.entity)].shape) < 1e-6);
    for (int step = 0; step < 20 && hit.distance > 0; step++) {
        figure point = {.center = {from.x + (hit.position.x - from.x) * step / 20,
                                   from.y + (hit.position.y - from.y) * step / 20}};
        for (const struct seat *seat = crowd.seats; seat < crowd.seats + SEATS; seat++)
            assert_true(!(seat->layers & mask) || gap_between(point, seat->shape) > -1e-6);
    }
}

static void check_queries(void)
{
    measure_all();
    uint32_t mask = (uint32_t)random_int(&crowd.seed, 1, 7);
    pf_box box = random_box();
    figure region = {random_place(), {box.width, box.height}, false};
    check_region(region, mask);
    check_region((figure){region.center, {box.width, box.width}, true}, mask);
    check_nearest(region.center, random_int(&crowd.seed, 0, 1) ? INFINITY : box.width, mask);
    check_ray(region.center, mask);
}

static int check_contacts(void)
{
    int count = 0;
    measure_all();
    for (int i = 0; i < SEATS; i++)
        for (int j = 0; j < SEATS; j++) {
            const struct seat *other = &crowd.seats[j];
            uint32_t heard = crowd.heard[i][j].id;
            assert_true(!heard || heard == other->entity.id);
            assert_overlap(gap_between(crowd.seats[i].shape, other->shape),
                           i != j && crowd.seats[i].mask & other->layers, heard);
            count += heard != 0;
        }
    return count;
}

static void the_broad_phase_agrees_with_brute_force(void **state)
{
    for (int trial = 0; trial < 6; trial++) {
        crowd.game = play_begin(state, (pf_game_desc){0});
        crowd.seed = (uint64_t)trial + 1;
        crowd.spread = 40 << trial;
        pf_class_register(crowd.game, &(pf_class_desc){.name = "guest",
                                                       .data_size = sizeof(int),
                                                       .enter = enter,
                                                       .leave = leave,
                                                       .permanent = true});
        for (int i = 0; i < SEATS; i++)
            take_seat(i);
        for (int tick = 0; tick < 12; tick++) {
            for (int round = 0; round < 12; round++) {
                for (int changes = tick % 3 * 30 + 2; changes > 0; changes--)
                    change_one();
                check_queries();
            }
            play_ticks(crowd.game, 1);
            assert_true(check_contacts() > 10);
        }
        pf_game_destroy(crowd.game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {watched_test(the_broad_phase_agrees_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
