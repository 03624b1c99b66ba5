/* Dialogue. An object's property `says` has a line for each page. One named "if VALUE" takes its
 * place once that value is set, and `gives` names a value to add 1 to. */
#include "firefly.h"

#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 20,
    BOX_HEIGHT = 52,
    PADDING = 9
};

typedef struct talk {
    char speaker[32], gift[32], text[512];
    double pitch;
    bool at_top;
    size_t page; /* where it starts */
    int shown;   /* letters of it */
} talk;

pf_panel_desc wooden_panel(const pf_game *game)
{
    return (pf_panel_desc){.image = pf_game_image(game, "art/panel.png")};
}

void start_talk(pf_game *game, pf_entity talker)
{
    const pf_properties *lines = pf_entity_properties(game, talker);
    const char *text = pf_properties_string(lines, "says", "");
    const char *gift = pf_properties_string(lines, "gives", "");
    for (int i = pf_properties_count(lines); i-- > 0;) { /* the first by name wins */
        const pf_property *line = pf_properties_at(lines, i);
        if (strncmp(line->name, "if ", 3) == 0 && tally(game, line->name + 3)) {
            text = line->string;
            gift = "";
        }
    }
    pf_vec2 hero = pf_camera_to_screen(game, 0, pf_entity_position(game, the_hero(game)));
    talk next = {.pitch = pf_properties_number(lines, "pitch", 1), .at_top = hero.y > 116};
    snprintf(next.speaker, sizeof next.speaker, "%s", pf_properties_string(lines, "speaker", ""));
    snprintf(next.gift, sizeof next.gift, "%s", gift);
    snprintf(next.text, sizeof next.text, "%s", text);
    pf_state_push(game, "talk", &(pf_change_desc){.args = PF_BYTES(next)});
}

static pf_text_style_desc style_of(const talk *now)
{
    return (pf_text_style_desc){.wrap_width = WIDTH - 2 * (MARGIN + PADDING),
                                .markup = PF_MARKUP_EVERYWHERE,
                                .reveal = PF_SET(now->shown)};
}

/* Gives its count of letters. */
static int copy_page(const talk *now, char page[sizeof now->text])
{
    const char *start = now->text + now->page;
    pf_text_style_desc style = style_of(now);
    snprintf(page, sizeof now->text, "%.*s", (int)strcspn(start, "\n"), start);
    return pf_text_measure(page, &style).letters;
}

static bool talk_init(pf_game *game)
{
    const talk *now = pf_state_data(game);
    if (*now->gift) {
        add_to(game, now->gift, 1);
        pf_value_set_number(game, "health", tally(game, "hearts"));
        sound(game, "treasure");
    }
    return true;
}

static pf_answer talk_update(pf_game *game)
{
    talk *now = pf_state_data(game);
    char page[sizeof now->text];
    int letters = copy_page(now, page);
    bool pressed = pf_action_pressed(game, STRIKE) || pf_action_pressed(game, PAUSE);
    if (now->shown < letters) {
        if (now->shown % 5 == 0)
            pf_sound_play(game, "sounds/voice.ogg",
                          &(pf_sound_desc){.pitch = now->pitch, .vary = 0.12});
        /* One who was striking as it opened does not skip it unread. */
        now->shown = pressed && now->shown > 20 ? letters : now->shown + 1;
        return PF_STAY;
    }
    if (!pressed)
        return PF_STAY;
    sound(game, "move");
    now->page += strlen(page);
    if (now->text[now->page]) {
        now->page++;
        now->shown = 0;
        return PF_STAY;
    }
    if (*now->gift)
        save_journey(game);
    return PF_POP;
}

static void talk_draw(const pf_game *game, pf_canvas *screen)
{
    const talk *now = pf_state_const_data(game);
    char page[sizeof now->text];
    int letters = copy_page(now, page);
    double top = now->at_top ? 26 : HEIGHT - BOX_HEIGHT - 5;
    pf_panel_desc panel = wooden_panel(game);
    pf_draw_panel(screen, (pf_vec2){MARGIN, top}, (pf_vec2){WIDTH - 2 * MARGIN, BOX_HEIGHT},
                  &panel);
    pf_text_set_style(screen, &(pf_text_style_desc){.outline = INK});
    pf_draw_text(screen, (pf_vec2){MARGIN + PADDING, top - 7}, GOLD, "%s", now->speaker);
    pf_text_style_desc style = style_of(now);
    pf_text_set_style(screen, &style);
    pf_draw_text(screen, (pf_vec2){MARGIN + PADDING, top + 7}, CREAM, "%s", page);
    if (now->shown >= letters)
        draw_icon(game, screen,
                  (pf_vec2){WIDTH - MARGIN - 12,
                            top + BOX_HEIGHT - 9 + (double)(pf_game_ticks(game) / 20 % 2)},
                  "more");
}

void register_talk(pf_game *game)
{
    pf_state_register(game, &(pf_state_desc){.name = "talk",
                                             .data_size = sizeof(talk),
                                             .init = talk_init,
                                             .update = talk_update,
                                             .draw = talk_draw,
                                             .draws_below = true});
}
