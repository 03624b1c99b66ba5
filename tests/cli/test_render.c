#include "cli/shell.h"

#define FOUR_CELLS LAYER("", "1,2,3,0")

/* Those cells, with their top-left corner at 0,0. */
static pf_pixel four_cells_at(int x, int y)
{
    static const pf_pixel cells[] = {RED, GREEN, HALF_BLUE, 0};
    return x < 0 || y < 0 || x >= 8 || y >= 8 ? 0 : cells[y / 4 * 2 + x / 4];
}

/* Asserts that out.png has this size, and holds nothing but the four cells at each place. */
static void assert_picture(shell *sh, pf_point size, const pf_point *places, int place_count)
{
    assert_string_equal(sh->err, "");
    const pf_image *image = pf_image_load(sh->watch.context, "out.png");
    assert_non_null(image);
    assert_int_equal(image->width, size.x);
    assert_int_equal(image->height, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            pf_pixel expected = 0;
            for (int i = 0; i < place_count; i++)
                expected |= four_cells_at(x - places[i].x, y - places[i].y);
            if (image->pixels[y * size.x + x] != expected)
                fail_msg("out.png is wrong at %d,%d", x, y);
        }
    pf_image_release(image);
}

static void draws_the_grid_with_no_background_or_parallax(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("backgroundcolor='#123456'", LAYER("parallaxx='0.5'", "1,2,3,0")));
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){8, 8}, &(pf_point){0, 0}, 1);
    assert_string_equal(sh->out, "");
}

static void hidden_images_and_offsets_widen_the_picture(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", "<imagelayer visible='0' offsetx='1'><image source='tiles.png'/>"
                                  "</imagelayer>" LAYER("offsety='-3'", "1,2,3,0")));
    assert_int_equal(run(sh, "render", "map.tmx", "--output=out.png"), 0);
    assert_picture(sh, (pf_point){13, 11}, &(pf_point){0, 0}, 1);
}

static void an_infinite_map_is_as_large_as_its_blocks(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("infinite='1'", "<layer><data encoding='csv'>"
                                              "<chunk x='-3' y='17' width='2' height='2'>1,2,3,0"
                                              "</chunk></data></layer>"));
    assert_int_equal(run(sh, "render", "-oout.png", "map.tmx"), 0);
    assert_picture(sh, (pf_point){64, 64}, &(pf_point){52, 4}, 1);
}

static void a_world_is_as_large_as_its_grids(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", FOUR_CELLS LAYER("offsetx='9'", "0,0,0,0")));
    write_file("two.world", "{\"maps\": [{\"fileName\": \"map.tmx\", \"x\": -20, \"y\": 5},"
                            "{\"fileName\": \"map.tmx\", \"x\": 3, \"y\": 2}]}");
    assert_int_equal(run(sh, "render", "two.world", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){31, 11}, (pf_point[]){{0, 3}, {23, 0}}, 2);
    write_file("one.world", "{\"maps\": [{\"fileName\": \"map.tmx\", \"x\": 0, \"y\": 0}]}");
    assert_int_equal(run(sh, "render", "one.world", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){8, 8}, &(pf_point){0, 0}, 1);
}

static void a_region_may_lie_anywhere(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", FOUR_CELLS));
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "out.png", "--region=3,2,4,5"), 0);
    assert_picture(sh, (pf_point){4, 5}, &(pf_point){-3, -2}, 1);
    assert_int_equal(run(sh, "render", "map.tmx", "--region", "-5,-1,20,6", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){20, 6}, &(pf_point){5, 1}, 1);
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "out.png", "--region=268435455,0,1,1"), 0);
    assert_picture(sh, (pf_point){1, 1}, NULL, 0);
}

static void the_pieces_of_a_large_picture_join(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", FOUR_CELLS));
    assert_int_equal(run(sh, "render", "map.tmx", "-oout.png", "--region=-1021,-1019,1040,1030"),
                     0);
    assert_picture(sh, (pf_point){1040, 1030}, &(pf_point){1021, 1019}, 1);
}

static void bad_input_leaves_the_output_as_it_was(void **state)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"", "map.tmx"},
        {"<map orientation='orthogonal' width='2' height='2'\n tilew", "map.tmx:"},
        {MAP("", LAYER("", "1,2,3,4")), "map.tmx:3"},
        {MAP("", "<imagelayer><image source='gone.png'/></imagelayer>"), "gone.png"},
        {MAP("", LAYER("offsetx='40000'", "1,2,3,0")), "--region"},
    };
    shell *sh = *state;
    write_file("out.png", "precious");
    for (int i = 0; i < COUNT(cases); i++) {
        write_file("map.tmx", cases[i].text);
        assert_int_equal(run(sh, "render", "map.tmx", "-o", "out.png"), 1);
        assert_one_message(sh, cases[i].message);
        char kept[16];
        read_file("out.png", kept, sizeof kept);
        assert_string_equal(kept, "precious");
    }
}

static void nothing_to_read_draw_or_write_to_is_an_error(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "render", "gone.tmx", "-o", "out.png"), 1);
    assert_one_message(sh, "gone.tmx");
    write_file("empty.world", "{\"maps\": [], \"type\": \"world\"}");
    assert_int_equal(run(sh, "render", "empty.world", "-o", "out.png"), 1);
    assert_contains(sh->err, "error: empty.world");
    write_file("map.tmx", MAP("", FOUR_CELLS));
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "gone/out.png"), 1);
    assert_one_message(sh, "gone/out.png");
}

/* Four cells in level B, which is in the second world. */
static void write_project(void)
{
    write_file("p.ldtk",
               "{'defs':{'tilesets':[{'uid':1,'relPath':'tiles.png','tileGridSize':4}]},'worlds':["
               "{'identifier':'Up','levels':[{'identifier':'A','pxWid':4,'pxHei':4,"
               "'__bgColor':'#ff0000','layerInstances':[{'__identifier':'T','__type':'Tiles',"
               "'__gridSize':4,'__tilesetDefUid':1,'gridTiles':[{'px':[0,0],'src':[4,0]}]}]}]},"
               "{'identifier':'Down','levels':[{'identifier':'B','worldX':50,'pxWid':9,'pxHei':8,"
               "'layerInstances':[{'__identifier':'E','__type':'Entities','__gridSize':4,"
               "'entityInstances':[{'px':[4,4],'width':4,'height':4,'__tile':{'tilesetUid':1,"
               "'x':0,'y':0,'w':4,'h':4}}]},{'__identifier':'T','__type':'Tiles','__gridSize':4,"
               "'__tilesetDefUid':1,'gridTiles':[{'px':[0,0],'src':[4,0]},{'px':[0,0],'src':[0,0]},"
               "{'px':[4,0],'src':[4,0]},{'px':[0,4],'src':[8,0]}]}]}]}]}");
}

static pf_pixel first_pixel(shell *sh)
{
    const pf_image *image = pf_image_load(sh->watch.context, "out.png");
    assert_true(image->width == 4 && image->height == 4);
    pf_pixel pixel = image->pixels[0];
    pf_image_release(image);
    return pixel;
}

static void draws_a_level_or_a_layer_of_a_project(void **state)
{
    shell *sh = *state;
    write_project();
    assert_int_equal(run(sh, "render", "p.ldtk", "--level=B", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){9, 8}, &(pf_point){0, 0}, 1);
    assert_int_equal(run(sh, "render", "p.ldtk#Down", "--layer=T", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){9, 8}, &(pf_point){0, 0}, 1);
    assert_int_equal(run(sh, "render", "p.ldtk", "-o", "out.png"), 0);
    assert_int_equal(first_pixel(sh), GREEN);
    assert_int_equal(run(sh, "render", "--no-layers", "p.ldtk", "-o", "out.png"), 0);
    assert_int_equal(first_pixel(sh), RED);
    assert_int_equal(run(sh, "render", "p.ldtk", "--level=C", "-o", "out.png"), 1);
    assert_one_message(sh, "p.ldtk: there is no level \"C\"");
    assert_int_equal(run(sh, "render", "p.ldtk", "--layer=E", "-o", "out.png"), 1);
    assert_one_message(sh, "p.ldtk: there is no layer \"E\"");
    assert_int_equal(run(sh, "render", "p.ldtk", "--no-layers=1", "-o", "out.png"), 2);
    assert_int_equal(run(sh, "render", "p.ldtk", "--no-layers", "--layer=T", "-o", "out.png"), 2);
    assert_int_equal(run(sh, "check", "p.ldtk"), 0);
    assert_contains(sh->out, "p.ldtk#Down.B: orthogonal map, 3x2 cells of 4x4, 9x8 pixels");
}

static void a_hidden_layer_can_be_drawn_alone(void **state)
{
    shell *sh = *state;
    write_file("map.tmx",
               MAP("", LAYER("name='a' visible='0'", "1,2,3,0") LAYER("name='ab'", "1,1,1,1")));
    write_file("all.world", "{'maps':[{'fileName':'map.tmx','x':30}]}");
    assert_int_equal(run(sh, "render", "all.world", "--level=map", "--layer=a", "-o", "out.png"),
                     0);
    assert_picture(sh, (pf_point){8, 8}, &(pf_point){0, 0}, 1);
}

static void draws_a_frame_of_a_sprite(void **state)
{
    shell *sh = *state;
    write_file("s.json", "{'frames':[{'frame':{'x':0,'y':0,'w':4,'h':4}},"
                         "{'frame':{'x':8,'y':0,'w':4,'h':4}}],'meta':{'image':'tiles.png'}}");
    assert_int_equal(run(sh, "render", "s.json", "--frame=1", "-o", "out.png"), 0);
    assert_int_equal(first_pixel(sh), HALF_BLUE);
    assert_int_equal(run(sh, "render", "s.json", "--frame=2", "-o", "out.png"), 1);
    assert_one_message(sh, "s.json: there is no frame 2; it has 2, counted from 0");
    assert_int_equal(run(sh, "render", "s.json", "--frame=-1", "-o", "out.png"), 2);
    assert_int_equal(run(sh, "render", "tiles.png", "--frame=0", "-o", "out.png"), 1);
    assert_one_message(sh, "tiles.png: --frame is for sprites");
    assert_int_equal(run(sh, "check", "s.json"), 0);
    assert_contains(sh->out, "  animation \"default\": 2 frames\n");
}

static void a_source_is_not_replaced(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", FOUR_CELLS));
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "./map.tmx"), 2);
    assert_one_message(sh, "the picture would replace ./map.tmx");
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "tiles.tsx"), 2);
    assert_int_equal(run(sh, "render", "tiles.png", "--region=0,0,1,1", "-o", "tiles.png"), 2);
    assert_int_equal(run(sh, "render", "map.tmx", "-o", "out.png"), 0);
    assert_picture(sh, (pf_point){8, 8}, &(pf_point){0, 0}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(draws_the_grid_with_no_background_or_parallax),
        shell_test(hidden_images_and_offsets_widen_the_picture),
        shell_test(an_infinite_map_is_as_large_as_its_blocks),
        shell_test(a_world_is_as_large_as_its_grids),
        shell_test(a_region_may_lie_anywhere),
        shell_test(the_pieces_of_a_large_picture_join),
        shell_test(bad_input_leaves_the_output_as_it_was),
        shell_test(nothing_to_read_draw_or_write_to_is_an_error),
        shell_test(draws_a_level_or_a_layer_of_a_project),
        shell_test(a_hidden_layer_can_be_drawn_alone),
        shell_test(draws_a_frame_of_a_sprite),
        shell_test(a_source_is_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
