/* LDtk worlds and Aseprite sprites, as a game has them. */
#include "display/viewer.h"

#include <stdio.h>
#include <string.h>

enum {
    LEVELS = 8, /* in a row, each as large as the screen */
    COLUMNS = WIDTH / 16,
    ROWS = HEIGHT / 16
};

#define ADD(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

/* Two frames of 8x2, with the pivot at 2,2. Only the second has a "claw". */
static const char sheet[] =
    "{'frames':[{'frame':{'x':0,'y':0,'w':8,'h':2}},{'frame':{'x':0,'y':2,'w':8,'h':2}}],"
    "'meta':{'image':'tiles.png','frameTags':[{'name':'rest','from':0,'to':0},"
    "{'name':'snap','from':1,'to':1}],'slices':["
    "{'name':'body','keys':[{'frame':0,'bounds':{'x':1,'y':0,'w':2,'h':2},'pivot':{'x':1,'y':2}}]},"
    "{'name':'claw','keys':[{'frame':1,'bounds':{'x':5,'y':1,'w':3,'h':1}}]}]}}";

static const char definitions[] =
    "'defs':{'tilesets':[{'uid':1,'relPath':'sky.png','pxWid':192,'tileGridSize':96},"
    "{'uid':5,'relPath':'tiles.png','pxWid':8,'tileGridSize':2}],"
    "'layers':[{'uid':2,'gridSize':16,'intGridValues':[{'value':1,'identifier':'Solid'},"
    "{'value':2,'identifier':'One_way'},{'value':3,'identifier':'Water'}]},"
    "{'uid':4,'parallaxFactorX':0.5,'parallaxScaling':false}],"
    "'entities':[{'uid':3,'pivotX':0.5,'pivotY':1,'tileRenderMode':'FullSizeUncropped'}]}";

/* Its one entity refers to that of the next level, and its sky is red or green in turn. */
static const char *level_text(int number)
{
    static char text[2048];
    text[0] = 0;
    ADD(text,
        "{'identifier':'L%d','iid':'l%d','worldX':%d,'worldY':0,'pxWid':%d,'pxHei':%d,"
        "'fieldInstances':[{'__identifier':'number','__type':'Int','__value':%d}],",
        number, number, number * WIDTH, WIDTH, HEIGHT, number);
    ADD(text,
        "'layerInstances':[{'__identifier':'E','__type':'Entities','__gridSize':16,"
        "'entityInstances':[{'__identifier':'Crab','iid':'c%d','defUid':3,'px':[24,32],"
        "'__grid':[1,1],'__pivot':[0.5,1],'width':2,'height':6,"
        "'__tile':{'tilesetUid':5,'x':0,'y':0,'w':4,'h':4},'fieldInstances':["
        "{'__identifier':'name','__type':'String','__value':'c%d'},"
        "{'__identifier':'goal','__type':'Point','__value':{'cx':4,'cy':0}},"
        "{'__identifier':'next','__type':'EntityRef',"
        "'__value':{'entityIid':'c%d','levelIid':'l%d'}}]}]},",
        number, number, number + 1, number + 1);
    ADD(text,
        "{'__identifier':'V','__type':'IntGrid','__gridSize':16,'__cWid':%d,'__cHei':%d,"
        "'layerDefUid':2,'intGridCsv':[0",
        COLUMNS, ROWS);
    for (int i = 1; i < COLUMNS * ROWS; i++) /* the floor, and over it one of each other value */
        ADD(text, ",%d",
            i / COLUMNS == 5       ? 1
            : i == 4 * COLUMNS + 2 ? 2
            : i == 4 * COLUMNS + 3 ? 3
                                   : 0);
    ADD(text,
        "]},{'__identifier':'Sky','__type':'Tiles','__gridSize':96,'__tilesetDefUid':1,"
        "'layerDefUid':4,'gridTiles':[{'px':[0,0],'src':[%d,0]},{'px':[96,0],'src':[%d,0]}]}]}",
        number % 2 * 96, number % 2 * 96);
    return text;
}

static void write_project(const viewer *with)
{
    static pf_color sky[96 * 192];
    for (int i = 0; i < COUNT(sky); i++)
        sky[i] = i % 192 < 96 ? RED : GREEN;
    write_picture(with->watch->context, "sky.png", 192, 96, sky);
    static char levels[LEVELS * 2048];
    levels[0] = 0;
    for (int i = 0; i < LEVELS; i++)
        ADD(levels, "%s%s", i ? "," : "", level_text(i));
    write_text("game.ldtk", "{'jsonVersion':'1.5.3','worldLayout':'Free',%s,'levels':[%s]}",
               definitions, levels);
    write_text("crab.json", "%s", sheet);
}

static pf_entity found_by_first;

static void find_next(pf_game *game, pf_entity self)
{
    int id = (int)pf_properties_number(pf_entity_properties(game, self), "next", 0);
    if (strcmp(pf_entity_name(game, self), "c0") == 0)
        found_by_first = pf_entity_find_id(game, id);
}

/* Gives the entity of the second level. */
static pf_entity load(const viewer *with, bool own_sheet, pf_stage_desc desc)
{
    write_project(with);
    pf_class_register(
        with->game,
        &(pf_class_desc){.name = "Crab",
                         .spawn = find_next,
                         .sheet = own_sheet ? pf_game_tileset(with->game, "crab.json") : NULL});
    desc.map = "game.ldtk";
    assert_true(pf_stage_load(with->game, &desc));
    assert_int_equal(with->watch->errors + with->watch->warnings, 0);
    return pf_entity_find(with->game, "c1");
}

static void assert_box(pf_box found, pf_box wanted)
{
    assert_vec2(found, wanted.x, wanted.y);
    assert_true(found.width == wanted.width && found.height == wanted.height);
}

static void look_from(viewer *with, int left)
{
    pf_camera_jump_to(with->game, 0, (pf_vec2){left + WIDTH / 2.0, HEIGHT / 2.0});
    see_after(with, 1);
}

static void an_entity_stands_at_its_pivot_with_its_own_box(void **state)
{
    viewer *with = *state;
    pf_entity crab = load(with, false, (pf_stage_desc){0});
    assert_vec2(pf_entity_position(with->game, crab), WIDTH + 24, 32);
    pf_body_add(with->game, crab, NULL);
    assert_box(pf_body_box(with->game, crab), (pf_box){-1, -6, 2, 6});
    look_from(with, WIDTH);
    assert_rect(find_color(with, sheet_color(0, 0)), 22, 28, 1, 1);
    /* The editor's picture gives way, with its origin. */
    pf_entity_set_sheet(with->game, crab, with->tiles);
    pf_entity_set_tile(with->game, crab, (pf_tile){with->tiles, WHITE_TILE, 0});
    see_after(with, 1);
    assert_rect(find_color(with, WHITE), 20, 24, TILE, TILE);
}

static void a_sprite_turns_about_its_pivot_and_has_hit_boxes(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_entity crab = load(with, true, (pf_stage_desc){0});
    look_from(with, WIDTH);
    assert_rect(find_color(with, sheet_color(0, 0)), 22, 30, 1, 1);
    pf_box claw;
    assert_false(pf_entity_hit_box(game, crab, "claw", &claw));
    assert_true(pf_entity_play(game, crab, "snap") && pf_entity_hit_box(game, crab, "claw", &claw));
    assert_box(claw, (pf_box){WIDTH + 27, 31, 3, 1});
    pf_body_add(game, crab, NULL);
    assert_box(pf_body_box(game, crab), (pf_box){-1, -2, 2, 2});
    pf_entity_face(game, crab, -1);
    see_after(with, 1);
    assert_rect(find_color(with, sheet_color(4, 0)), 25, 30, 1, 1);
    assert_true(pf_entity_hit_box(game, crab, "claw", &claw));
    assert_box(claw, (pf_box){WIDTH + 18, 31, 3, 1});

    pf_entity made = pf_entity_spawn(game, &(pf_entity_desc){"Crab", .position = {50, 60}});
    assert_true(pf_entity_hit_box(game, made, NULL, &claw));
    assert_box(claw, (pf_box){49, 58, 2, 2});
}

static void fields_lead_to_other_levels_and_places(void **state)
{
    viewer *with = *state;
    pf_entity crab = load(with, true, (pf_stage_desc){0});
    assert_true(crab.id && found_by_first.id == crab.id);
    const pf_properties *goal =
        pf_properties_find(pf_entity_properties(with->game, crab), "goal")->members;
    assert_true(pf_properties_number(goal, "dx", 0) == 48 &&
                pf_properties_number(goal, "dy", 0) == -16);
    pf_rect rect;
    const pf_map *room = pf_stage_map_at(with->game, (pf_vec2){3 * WIDTH - 0.5, 9}, &rect);
    assert_true(pf_properties_number(room->properties, "number", 0) == 2);
    assert_rect(rect, 2 * WIDTH, 0, WIDTH, HEIGHT);
    assert_null(pf_stage_map_at(with->game, (pf_vec2){9, -1}, NULL));
    pf_stage_load(with->game, &(pf_stage_desc){.map = "game.ldtk#L1"});
    assert_non_null(pf_stage_map_at(with->game, (pf_vec2){9, 9}, NULL));
    assert_null(pf_stage_map_at(with->game, (pf_vec2){WIDTH, 9}, NULL));
}

static void values_are_walls_by_their_names(void **state)
{
    viewer *with = *state;
    pf_entity crab = load(with, true, (pf_stage_desc){0});
    pf_body_add(with->game, crab, NULL);
    static const struct {
        double x, from, by, to;
    } moves[] = {{24, 32, 90, 80}, {40, 32, 90, 64}, {40, 79, -40, 39}, {56, 32, 90, 80}};
    for (int i = 0; i < COUNT(moves); i++) {
        pf_entity_teleport(with->game, crab, (pf_vec2){WIDTH + moves[i].x, moves[i].from});
        pf_body_move_by(with->game, crab, (pf_vec2){0, moves[i].by});
        assert_float_equal(pf_entity_position(with->game, crab).y, moves[i].to, 0.01);
    }
}

static void levels_stream_and_remember(void **state)
{
    viewer *with = *state;
    load(with, true, (pf_stage_desc){.load_padding = PF_SET(0), .unload_padding = PF_SET(0)});
    pf_game *game = with->game;
    pf_entity_destroy(game, pf_entity_find(game, "c0"));
    for (int step = 1; step < 2 * LEVELS - 1; step++) {
        int level = step < LEVELS ? step : 2 * LEVELS - 2 - step;
        look_from(with, level * WIDTH);
        assert_int_equal(pf_entity_count(game, "Crab"), level > 0);
        assert_in_range(pf_stage_describe(game)->maps, 1, 4);
        assert_true(pf_query_wall_at(game, (pf_vec2){level * WIDTH + 8, 88}));
    }
}

static void parallax_stays_within_its_level(void **state)
{
    viewer *with = *state;
    load(with, true, (pf_stage_desc){0});
    static const int lefts[] = {0, 1, 40, 40, 159, 160, 160, 100, 0};
    for (int i = 0; i < COUNT(lefts); i++) {
        look_from(with, lefts[i]);
        assert_rect(find_color(with, RED), 0, 0, WIDTH - lefts[i], lefts[i] < WIDTH ? HEIGHT : 0);
        assert_rect(find_color(with, GREEN), lefts[i] ? WIDTH - lefts[i] : 0, 0, lefts[i],
                    lefts[i] ? HEIGHT : 0);
        assert_int_equal(see(with, 1), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(an_entity_stands_at_its_pivot_with_its_own_box),
        viewer_test(a_sprite_turns_about_its_pivot_and_has_hit_boxes),
        viewer_test(fields_lead_to_other_levels_and_places),
        viewer_test(values_are_walls_by_their_names),
        viewer_test(levels_stream_and_remember),
        viewer_test(parallax_stays_within_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
