#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define PLAYERS_FOLDER "home/" FOREIGN
#elif defined(__APPLE__)
#define PLAYERS_FOLDER "home/" FOREIGN "/Library/Application Support"
#else
#define PLAYERS_FOLDER "home/" FOREIGN "/.local/share"
#endif

static void move_home(void)
{
#ifdef _WIN32
    EXPECT(_wputenv(L"APPDATA=home\\" FOREIGN) == 0);
#else
    EXPECT(unsetenv("XDG_DATA_HOME") == 0 && setenv("HOME", "home/" FOREIGN, 1) == 0);
#endif
}

static int visit(pf_game *game)
{
    EXPECT(!pf_save_exists(game, "one") || pf_save_read(game, "one"));
    int visits = (int)pf_value_number(game, "visits", 0) + 1;
    pf_value_set_number(game, "visits", visits);
    EXPECT(pf_save_write(game, "one", FOREIGN));
    EXPECT(pf_save_write(game, "two", NULL) && pf_save_delete(game, "two"));
    const pf_slots *list = pf_save_list(game);
    EXPECT(list && list->count == 1 && strcmp(list->slots[0]->label, FOREIGN) == 0);
    pf_game_destroy(game);
    return visits;
}

void try_the_players_folder(void)
{
    move_home();
    EXPECT(visit(pf_game_create(&(pf_game_desc){.title = "Who? \u00c9mile"})) == 1);
    const char *folder = PLAYERS_FOLDER "/Who_ \u00c9mile";
    EXPECT(visit(pf_game_create(&(pf_game_desc){.headless = true, .saves = folder})) == 2);
}

void count_a_visit(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.headless = true, .argc = argc, .argv = argv});
    printf("visit %d\n", visit(game));
}
