/* Fonts of each kind, loose and packed, the styles of text, text objects and panels. */
#include "import/aseprite_files.h"
#include "text/font_files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define STYLE(...) ((pf_text_style_desc){__VA_ARGS__})

/* What the state draws: text at 20,10, or a panel at 0,0. */
static struct {
    const char *text, *argument;
    pf_text_style_desc style;
    pf_panel_desc panel;
    pf_vec2 panel_size;
} wanted;

static void draw(const pf_game *game, pf_canvas *screen)
{
    (void)game;
    if (wanted.panel_size.x > 0)
        pf_draw_panel(screen, (pf_vec2){0, 0}, wanted.panel_size, &wanted.panel);
    pf_text_set_style(screen, &wanted.style);
    if (wanted.argument)
        pf_draw_text(screen, (pf_vec2){20, 10}, WHITE, "{#ff0000}A{/} %s", wanted.argument);
    else
        pf_draw_text(screen, (pf_vec2){20, 10}, WHITE, "%s", wanted.text);
}

static int setup(void **state)
{
    memset(&wanted, 0, sizeof wanted);
    wanted.text = "";
    viewer_setup(state);
    viewer *with = *state;
    write_truetype(KERN);
    write_page(with->watch->context);
    write_text("a.fnt", "%s", text_bmfont);
    return !pf_state_register(with->game, &(pf_state_desc){.name = "page", .draw = draw});
}

#define text_test(test) cmocka_unit_test_setup_teardown(test, setup, viewer_teardown)

/* Gives the area that was redrawn. */
static int show(viewer *with, const char *text, pf_text_style_desc style)
{
    wanted.text = text;
    wanted.style = style;
    return see_after(with, 1);
}

static pf_text_style_desc blok(const viewer *with)
{
    return STYLE(.font = pf_game_font(with->game, "a.ttf"), .size = 8);
}

static void truetype_is_drawn_and_kerned_from_each_kind_of_table(void **state)
{
    viewer *with = *state;
    for (kerning_table table = KERN; table <= GPOS_CLASSES; table++) {
        write_truetype(table);
        const pf_font *font = pf_font_load(with->watch->context, "a.ttf");
        assert_true(font && font->scalable && font->character_count == 4);
        assert_string_equal(font->name, "Blok");
        show(with, "AA", STYLE(.font = font, .size = 8));
        assert_rect(find_color(with, WHITE), 20, 12, 8, 4);
        assert_int_equal(count_color(with, WHITE), 32);
        show(with, "AA", STYLE(.font = font, .no_kerning = true));
        assert_rect(find_color(with, WHITE), 20, 14, 18, 8);
        show(with, "A" IDEOGRAPH, STYLE(.font = font, .size = 8, .scale = 2));
        assert_rect(find_color(with, WHITE), 20, 14, 18, 8);
        pf_font_release(font);
    }
}

static double ink(const viewer *with)
{
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            sum += (with->glass[y][x] & 255) / 255.0;
    return sum;
}

static void a_pixel_has_the_share_of_it_that_curves_enclose(void **state)
{
    viewer *with = *state;
    pf_text_style_desc style = blok(with);
    style.size = 32;
    show(with, "B", style);
    assert_true(fabs(ink(with) - 32 * 32 * 5 / 6.0) < 2); /* what four parabolas leave */
    assert_true(count_color(with, WHITE) + count_color(with, BLACK) < WIDTH * HEIGHT - 50);
    style.crisp = true;
    show(with, "B", style);
    assert_int_equal(count_color(with, WHITE) + count_color(with, BLACK), WIDTH * HEIGHT);
    assert_in_range(count_color(with, WHITE), 840, 866);
}

static void assert_is_dots(viewer *with, const char *path)
{
    const pf_font *font = pf_game_font(with->game, path);
    assert_true(font && !font->scalable && font->size == 4 && font->character_count == 2);
    assert_string_equal(font->name, "Dots");
    show(with, "aé", STYLE(.font = font));
    assert_rect(find_color(with, WHITE), 20, 11, 2, 2);
    assert_rect(find_color(with, RED), 22, 10, 1, 1);
    show(with, "\naé", STYLE(.font = font, .size = 9));
    assert_rect(find_color(with, WHITE), 20, 20, 4, 4);
    assert_rect(find_color(with, RED), 24, 18, 2, 2);
}

static void bmfonts_are_the_same_in_each_form(void **state)
{
    char windows[1024] = "\xef\xbb\xbf";
    char *end = windows + 3;
    for (const char *at = text_bmfont; *at; *end++ = *at++)
        if (*at == '\n')
            *end++ = '\r';
    write_text("b.fnt", "%s", windows);
    write_text("c.fnt", "%s", xml_bmfont);
    write_binary_bmfont("d.fnt");
    for (char path[] = "a.fnt"; path[0] <= 'd'; path[0]++)
        assert_is_dots(*state, path);
}

static void a_grid_is_cut_into_letters(void **state)
{
    viewer *with = *state;
    pf_grid_font_desc grid = {
        .path = "page.png", .cell_width = 2, .cell_height = 2, .characters = "aé"};
    show(with, "é a", STYLE(.font = pf_game_grid_font(with->game, &grid)));
    assert_rect(find_color(with, RED), 21, 10, 1, 1);
    assert_rect(find_color(with, WHITE), 24, 10, 2, 2);
    grid.proportional = true;
    show(with, "aé", STYLE(.font = pf_game_grid_font(with->game, &grid)));
    assert_rect(find_color(with, RED), 23, 10, 1, 1);
    grid.characters = "abc";
    assert_null(pf_game_grid_font(with->game, &grid));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "no room for the character U+0063");
}

static void a_letter_comes_from_the_first_font_that_has_it(void **state)
{
    viewer *with = *state;
    pf_text_style_desc style = blok(with);
    style.fallbacks[0] = pf_game_font(with->game, "a.fnt");
    show(with, "AéT", style);
    assert_rect(find_color(with, RED), 25, 10, 2, 2);
    assert_int_equal(count_color(with, WHITE), 16 + 11); /* the built-in "T" */
}

static void lines_wrap_and_align(void **state)
{
    viewer *with = *state;
    pf_text_style_desc style = blok(with);
    style.wrap_width = 20;
    const struct {
        const char *text;
        int lines, width, letters;
    } cases[] = {{"A A A", 2, 14, 5},  {"A A     ", 1, 14, 8},
                 {"AAAAAA", 2, 17, 6}, {"A\r\n\r\nA", 3, 5, 4},
                 {"", 1, 0, 0},        {"A " IDEOGRAPH IDEOGRAPH, 2, 17, 4}};
    for (int i = 0; i < COUNT(cases); i++) {
        pf_text_metrics metrics = pf_text_measure(cases[i].text, &style);
        assert_int_equal(metrics.lines, cases[i].lines);
        assert_int_equal(metrics.letters, cases[i].letters);
        assert_vec2(metrics.size, cases[i].width, 8 * cases[i].lines);
    }
    style.align_x = PF_TEXT_JUSTIFY;
    show(with, "A A A", style);
    assert_rect(find_color(with, WHITE), 20, 12, 19, 12);
    style.align_x = PF_TEXT_END;
    style.align_y = PF_TEXT_CENTER;
    show(with, "A A A", style);
    assert_rect(find_color(with, WHITE), 6, 4, 13, 12);
}

static void tags_colour_letters_and_reveal_keeps_their_places(void **state)
{
    viewer *with = *state;
    pf_text_style_desc style = blok(with);
    style.markup = PF_MARKUP_EVERYWHERE;
    style.wrap_width = 20;
    style.reveal = (pf_opt_number)PF_SET(3);
    show(with, "A {#00ff00}AAAA{/}", style);
    assert_rect(find_color(with, WHITE), 20, 12, 4, 4);
    assert_rect(find_color(with, GREEN), 20, 20, 4, 4);

    style = blok(with);
    style.markup = PF_MARKUP_IN_FORMAT;
    wanted.argument = "{#00ff00}A";
    show(with, "", style);
    assert_rect(find_color(with, RED), 20, 12, 4, 4);
    assert_int_equal(count_color(with, GREEN), 0);
    assert_true(find_color(with, WHITE).width > 40);
}

static void outlines_and_shadows_lie_under_all_letters(void **state)
{
    viewer *with = *state;
    pf_text_style_desc style = blok(with);
    style.outline = RED;
    style.shadow = BLUE;
    show(with, "AA", style);
    assert_int_equal(count_color(with, WHITE), 32);
    assert_rect(find_color(with, RED), 19, 11, 10, 6);
    assert_rect(find_color(with, BLUE), 20, 12, 10, 6);
}

static void each_way_of_styling_changes_the_shape(void **state)
{
    viewer *with = *state;
    const struct {
        pf_text_style_desc style;
        pf_rect ink;
    } cases[] = {{{.bold = true}, {20, 12, 5, 4}},
                 {{.underline = true}, {20, 12, 5, 6}},
                 {{.strikeout = true}, {20, 12, 5, 4}},
                 {{.italic = true, .crisp = true}, {20, 12, 5, 4}},
                 {{.rotation = 90}, {14, 10, 4, 4}}};
    for (int i = 0; i < COUNT(cases); i++) {
        pf_text_style_desc style = cases[i].style;
        style.font = blok(with).font;
        style.size = 8;
        show(with, "A", style);
        pf_rect ink = cases[i].ink;
        assert_rect(find_color(with, WHITE), ink.x, ink.y, ink.width, ink.height);
    }
}

static void text_that_does_not_change_costs_nothing(void **state)
{
    viewer *with = *state;
    wanted.panel = (pf_panel_desc){.image = pf_game_image(with->game, "tiles.png")};
    wanted.panel_size = (pf_vec2){100, 50};
    pf_text_style_desc style = blok(with);
    style.fallbacks[0] = pf_game_font(with->game, "a.fnt");
    style.outline = RED;
    style.wrap_width = 60;
    for (int i = 0; i < 3; i++)
        show(with, "ABBA aé Text A", style);
    long allocations = with->watch->allocations;
    for (int i = 0; i < 20; i++)
        assert_int_equal(see_after(with, 1), 0);
    assert_int_equal(with->watch->allocations, allocations);
    assert_int_equal(show(with, "ABBA aé Text ", style), 6 * 6); /* one letter, with its outline */
}

static void a_change_to_any_part_of_a_style_shows(void **state)
{
    viewer *with = *state;
    const pf_text_style_desc styles[] = {{.scale = 2},
                                         {.align_x = PF_TEXT_END},
                                         {.align_y = PF_TEXT_END},
                                         {.shadow = RED},
                                         {.fallbacks = {pf_game_font(with->game, "a.fnt")}},
                                         {.size = 9},
                                         {.wrap_width = 12},
                                         {.line_height = 9},
                                         {.letter_spacing = 1},
                                         {.outline = RED},
                                         {.outline_width = 2},
                                         {.markup = PF_MARKUP_EVERYWHERE},
                                         {.reveal = PF_SET(0)},
                                         {.rotation = 5},
                                         {.bold = true},
                                         {.italic = true},
                                         {.underline = true},
                                         {.strikeout = true},
                                         {.crisp = true},
                                         {.no_kerning = true}};
    pf_text_style_desc plain = STYLE(.font = blok(with).font, .size = 8, .outline = BLUE);
    for (int i = 0; i < COUNT(styles); i++) {
        pf_text_style_desc style = styles[i];
        style.font = plain.font;
        style.size = style.size ? style.size : plain.size;
        style.outline = style.outline ? style.outline : plain.outline;
        show(with, "AA B\né{/}", plain);
        assert_true(show(with, "AA B\né{/}", style) > 0);
    }
}

static void a_packed_font_draws_the_same_without_its_files(void **state)
{
    viewer *with = *state;
    pf_context *context = with->watch->context;
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "game.pack"});
    assert_true(pf_pack_add(writer, "a.ttf") && pf_pack_add(writer, "a.fnt"));
    assert_true(pf_pack_finish(writer) && pf_pack_check(context, "game.pack"));
    assert_int_equal(pf_file_identify(context, "game.pack/a.ttf"), PF_FILE_FONT);
    pf_text_style_desc style = STYLE(.font = blok(with).font, .size = 21);
    show(with, "AAB", style);
    assert_true(!remove("a.ttf") && !remove("a.fnt") && !remove("page.png"));
    style.font = pf_game_font(with->game, "game.pack/a.ttf");
    assert_string_equal(style.font->name, "Blok");
    /* Letters are cached by a hash of all their font's content, so nothing is even redrawn. */
    assert_int_equal(show(with, "AAB", style), 0);
    style.size = 24;
    show(with, "AA", style);
    assert_rect(find_color(with, WHITE), 20, 16, 24, 12);
    assert_is_dots(with, "game.pack/a.fnt");
}

static void a_broken_font_is_explained(void **state)
{
    viewer *with = *state;
#define HEAD "common lineHeight=4 base=3\npage id=0 file='page.png'\n"
#define REST " y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3"
    const char *const cases[][2] = {
        {"", "b.fnt: the file is empty"},
        {"hello", "b.fnt: not a TrueType or OpenType font, nor a BMFont"},
        {HEAD, "b.fnt: the font has no characters"},
        {HEAD "char id=97 x=0 y=0", "b.fnt:3: a char has no width"},
        {HEAD "char id=97 x=left" REST, "b.fnt:3: x is \"left\", which is no number"},
        {HEAD "char id=97 x=3" REST, "b.fnt: the character U+0061 reaches outside its picture"},
        {HEAD "char id=97 x=0 page=1" REST, "char 97 is on page 1, which the font lacks"},
        {HEAD "page id=0 file='tiles.tsx'\nchar id=97 x=0" REST, "tiles.tsx: not a whole PNG"},
        {"<font><info>\n</font>", "b.fnt:2: bad XML"},
        {"BMF\2", "of version 2, and only 3 is read"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("b.fnt", "%s", cases[i][0]);
        assert_null(pf_font_load(with->watch->context, "b.fnt"));
        assert_one_error(with->watch, PF_ERROR_FORMAT, cases[i][1]);
    }
}

static bool loads(pf_context *context, const char *path)
{
    const pf_font *font = pf_font_load(context, path);
    bool loaded = font;
    pf_text_measure("AABaé", &(pf_text_style_desc){.font = font});
    pf_font_release(font);
    return loaded;
}

static void fonts_survive_damage_and_lack_of_memory(void **state)
{
    watched *watch = *state;
    write_page(watch->context);
    write_text("c.fnt", "%s", xml_bmfont);
    assert_survives(watch, "c.fnt", loads, "<>\"0-9x");
    write_binary_bmfont("d.fnt");
    assert_survives(watch, "d.fnt", loads, "\1\5\x7f\xff");
    write_truetype(GPOS_CLASSES);
    assert_survives(watch, "a.ttf", loads, "\1\5\x7f\xff");
}

static void text_objects_show_in_the_font_of_their_family(void **state)
{
    viewer *with = *state;
    write_text("a.tmx", TMX
               "<objectgroup>"
               "<object id='1' x='10' y='20' width='40' height='30'><text fontfamily='Blok' "
               "pixelsize='8' color='#ff0000' halign='right' valign='bottom'>AA</text></object>"
               "<object id='2' x='60' y='20' width='10' height='30' rotation='90'><text "
               "fontfamily='Blok' pixelsize='8' color='#00ff00' wrap='1'>A A</text></object>"
               "<object id='3' x='80' y='20'><text color='#0000ff'>T</text></object>"
               "<object id='4' x='90' y='20' visible='0'><text color='#ffffff'>T</text></object>"
               "</objectgroup></map>");
    blok(with);
    assert_true(pf_stage_load(with->game, &(pf_stage_desc){.map = "a.tmx"}));
    see_after(with, 1);
    pf_rect plain = find_color(with, BLUE);
    pf_point map = {plain.x - 80, plain.y - 23}; /* wherever the camera has put it */
    assert_int_equal(count_color(with, BLUE), 11);
    assert_rect(find_color(with, RED), map.x + 41, map.y + 44, 8, 4);
    assert_rect(find_color(with, GREEN), map.x + 46, map.y + 20, 12, 4);
    assert_int_equal(count_color(with, WHITE), 0);
    assert_int_equal(see_after(with, 1), 0);
    pf_entity_destroy(with->game, pf_entity_find_id(with->game, 1));
    assert_int_equal(see_after(with, 1), 32);
}

/* Each pixel of the picture has its x in red and its y in green. */
static void assert_panel(viewer *with, const char *columns, const char *rows)
{
    wanted.panel_size = (pf_vec2){(double)strlen(columns), (double)strlen(rows)};
    see_after(with, 1);
    for (int y = 0; rows[y]; y++)
        for (int x = 0; columns[x]; x++)
            assert_int_equal(with->glass[y][x], PF_RGBA(columns[x] - '0', rows[y] - '0', 9, 255));
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT - strlen(columns) * strlen(rows));
}

static void a_panel_keeps_its_corners(void **state)
{
    viewer *with = *state;
    pf_color colors[36];
    ase file;
    ase_begin(&file, 6, 6, 32, OPACITY_VALID);
    ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 0, 0);
    ase_put(&file, "ww", 6, 6);
    for (int i = 0; i < COUNT(colors); i++) {
        colors[i] = PF_RGBA(i % 6, i / 6, 9, 255);
        ase_put(&file, "c", colors[i]);
    }
    ase_chunk(&file, 0x2022);
    ase_put(&file, "dd....sddddd", 1, 0, "plain", 0, 3, 3, 3, 3);
    ase_chunk(&file, 0x2022);
    ase_put(&file, "dd....sddddddddd", 1, 1, "window", 0, 1, 2, 5, 4, 1, 2, 2, 1);
    ase_save(&file);
    write_picture(with->watch->context, "a.png", 6, 6, colors);

    wanted.panel = (pf_panel_desc){.image = pf_game_image(with->game, "a.png")};
    assert_panel(with, "012323245", "015");
    wanted.panel.stretch = true;
    assert_panel(with, "01223345", "012345");
    wanted.panel.left = 5;
    assert_panel(with, "01234555", "001122334455");
    wanted.panel = (pf_panel_desc){.tile.tileset = pf_game_tileset(with->game, "a.aseprite")};
    assert_panel(with, "1232345", "234445");
    wanted.panel.slice = "plain";
    assert_panel(with, "3445", "35");

    wanted.panel.slice = "door";
    see_after(with, 1);
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "has no slice \"door\"");
    wanted.panel = (pf_panel_desc){.tile = wanted.panel.tile, .left = 3, .right = 2};
    see_after(with, 1);
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "leave no middle in 5x4");
    wanted.panel.left = 1;
    wanted.panel_size.x = PF_MAX_PANEL_SIDE + 1;
    see_after(with, 1);
    assert_one_error(with->watch, PF_ERROR_LIMIT, "past the limit of 4096");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        text_test(truetype_is_drawn_and_kerned_from_each_kind_of_table),
        text_test(a_pixel_has_the_share_of_it_that_curves_enclose),
        text_test(bmfonts_are_the_same_in_each_form),
        text_test(a_grid_is_cut_into_letters),
        text_test(a_letter_comes_from_the_first_font_that_has_it),
        text_test(lines_wrap_and_align),
        text_test(tags_colour_letters_and_reveal_keeps_their_places),
        text_test(outlines_and_shadows_lie_under_all_letters),
        text_test(each_way_of_styling_changes_the_shape),
        text_test(text_that_does_not_change_costs_nothing),
        text_test(a_change_to_any_part_of_a_style_shows),
        text_test(a_packed_font_draws_the_same_without_its_files),
        text_test(a_broken_font_is_explained),
        folder_test(fonts_survive_damage_and_lack_of_memory),
        text_test(text_objects_show_in_the_font_of_their_family),
        text_test(a_panel_keeps_its_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
