/* Picks a call, and judges what it did. */
#include "misuse/monkey.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct turn {
    int place, picked;
    call_kind kind;
    const char *text;
    uint64_t hash;
    long number;
} turn;

monkey_state monkey;
static turn now;
static long made;
static int choices;
static struct {
    const char *text;
    bool succeeded;
} record[512];

/* The monkey does nothing in the callbacks of this hash. */
static uint64_t hash_quietly(void)
{
    monkey.depth += 100;
    uint64_t hash = monkey.depth == 101 || monkey.canvas ? pf_game_hash(monkey.own.game) : 0;
    monkey.depth -= 100;
    return hash;
}

bool call_begin(const char *text, call_kind kind)
{
    assert_true(now.place < COUNT(record));
    record[now.place].text = text;
    if (now.place++ != now.picked)
        return false;
    if (getenv("MONKEY_TRACE"))
        fprintf(stderr, "%*s%.70s\n", monkey.depth, "", text);
    now.kind = monkey.canvas ? ONLY_LOOKS : kind;
    now.text = text;
    now.hash = hash_quietly();
    now.number = ++made;
    monkey.gave_null = false;
    pf_context_clear_error(monkey.watch.context);
    return true;
}

bool call_end(bool succeeded)
{
    record[now.picked].succeeded |= succeeded;
    bool alone = now.number == made; /* no callback has made calls of its own */
    const char *error = pf_context_error_message(monkey.watch.context);
    if (getenv("MONKEY_TRACE") && *error)
        fprintf(stderr, "%*s  = %s\n", monkey.depth, "", error);
    if (!succeeded && alone && !monkey.gave_null && !*error)
        fail_msg("this failed without an error: %.90s", now.text);
    if ((alone || monkey.canvas) && (!succeeded || now.kind == ONLY_LOOKS) &&
        hash_quietly() != now.hash)
        fail_msg("this changed the game: %.70s (%s)", now.text, error);
    return true;
}

static void offer_calls(int picked)
{
    turn outer = now;
    now = (turn){.picked = picked};
    content_calls();
    game_calls();
    scene_calls();
    stage_calls();
    choices = now.place;
    now = outer;
}

void monkey_play(int calls)
{
    if (monkey.depth > 3)
        return;
    if (!choices)
        offer_calls(-1);
    monkey.depth++;
    while (calls--)
        offer_calls(roll(choices));
    monkey.depth--;
}

int monkey_count_hopeless(void)
{
    int count = 0;
    for (int i = 0; i < choices; i++)
        if (!record[i].succeeded && ++count)
            print_message("never succeeded: %.70s\n", record[i].text);
    return count;
}

long monkey_count_calls(void)
{
    return made;
}
