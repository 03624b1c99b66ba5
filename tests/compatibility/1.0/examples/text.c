/* Text: a heading with an outline, and a speech that is wrapped, coloured and typed out on a panel.
 */
#include <playfield/playfield.h>

static void draw(const pf_game *game, pf_canvas *screen)
{
    pf_text_set_style(screen, &(pf_text_style_desc){.scale = 3,
                                                    .align_x = PF_TEXT_CENTER,
                                                    .bold = true,
                                                    .outline = PF_RGB(0x7a3045)});
    pf_draw_text(screen, (pf_vec2){160, 30}, PF_RGB(0xffd75e), "The ferry");

    const char *speech =
        "It is {#ffd75e}three coins{/} to cross, and the {#7fc8f8}river{/} is rising. "
        "Be quick, or wait here with me until the spring.";
    pf_text_style_desc style = {.wrap_width = 240,
                                .markup = PF_MARKUP_EVERYWHERE,
                                .shadow = PF_RGB(0),
                                .reveal = PF_SET((double)(pf_game_ticks(game) % 400) / 2)};
    pf_vec2 size = pf_text_measure(speech, &style).size;
    pf_draw_panel(screen, (pf_vec2){30, 100}, (pf_vec2){260, size.y + 16},
                  &(pf_panel_desc){.image = pf_game_image(game, "panel.png")});
    pf_text_set_style(screen, &style);
    pf_draw_text(screen, (pf_vec2){40, 108}, PF_RGB(0xffffff), "%s", speech);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Text",
                                                   .width = 320,
                                                   .height = 180,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_state_register(game, &(pf_state_desc){.name = "talk", .draw = draw});
    return pf_game_run(game);
}
