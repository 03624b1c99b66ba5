#include "play.h"

#include <stdio.h>
#include <string.h>

static char words[4096];

pf_game *play_begin(void **state, pf_game_desc desc)
{
    desc.context = ((watched *)*state)->context;
    desc.headless = true;
    trace_take();
    pf_game *game = pf_game_create(&desc);
    assert_non_null(game);
    return game;
}

void play_ticks(pf_game *game, int count)
{
    while (count-- > 0)
        assert_true(pf_game_tick(game));
}

void trace(const char *format, ...)
{
    size_t length = strlen(words);
    if (length + 2 >= sizeof words)
        return;
    if (length)
        words[length++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + length, sizeof words - length, format, arguments);
    va_end(arguments);
}

const char *trace_take(void)
{
    static char taken[sizeof words];
    memcpy(taken, words, sizeof words);
    words[0] = '\0';
    return taken;
}

void trace_spawn(pf_game *game, pf_entity self)
{
    trace("+%s", pf_entity_name(game, self));
}

void trace_tick(pf_game *game, pf_entity self)
{
    trace("%s", pf_entity_name(game, self));
}

void trace_cleanup(pf_game *game, pf_entity self, pf_fate fate)
{
    trace("%c%s", fate == PF_FATE_STREAMED_OUT ? '~' : '-', pf_entity_name(game, self));
}

void register_traced(pf_game *game, const char *name)
{
    assert_true(pf_class_register(game, &(pf_class_desc){.name = name,
                                                         .data_size = 4 * sizeof(int),
                                                         .spawn = trace_spawn,
                                                         .tick = trace_tick,
                                                         .cleanup = trace_cleanup}));
}
