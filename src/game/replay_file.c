#include "game/replay_file.h"

#include "base/byte_order_mark.h"
#include "base/files.h"
#include "base/memory.h"
#include "input/event_text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define MOST_TICKS ((uint64_t)1 << 53)

static const struct {
    const char *word;
    unsigned base; /* of the number that follows it, or 0 for none */
    uint64_t least, most;
} forms[PFI_LINE_EVENT] = {
    [PFI_LINE_SEED] = {"seed", 10, 0, UINT64_MAX},
    [PFI_LINE_RATE] = {"rate", 10, 1, INT_MAX},
    [PFI_LINE_TICK] = {"tick", 10, 1, MOST_TICKS},
    [PFI_LINE_END] = {"end", 10, 0, MOST_TICKS},
    [PFI_LINE_REWIND] = {"rewind", 10, 0, INT_MAX},
    [PFI_LINE_CHECK] = {"check", 16, 0, UINT64_MAX},
    [PFI_LINE_GAME] = {.word = "game"},
    [PFI_LINE_MAP] = {"map", 16, 0, UINT64_MAX},
    [PFI_LINE_VALUE] = {.word = "value"},
    [PFI_LINE_NONE] = {.word = "none"},
    [PFI_LINE_BIND] = {"bind", 10, 0, PF_MAX_ACTIONS - 1},
    [PFI_LINE_CHOOSE] = {"choose", 10, 0, PF_MAX_ACTIONS - 1},
};

const char *pfi_line_word(pfi_line_kind kind)
{
    return forms[kind].word;
}

bool pfi_replay_word_is(pfi_span word, const char *string)
{
    for (; *string; string++) {
        size_t length = word.length >= 3 && word.start[0] == '%' ? 3 : 1;
        char byte;
        if (!word.length || pfi_unescape((pfi_span){word.start, length}, &byte, 1) != 1 ||
            byte != *string)
            return false;
        word = (pfi_span){word.start + length, word.length - length};
    }
    return !word.length;
}

static bool refuse(pf_context *context, const char *place, pfi_span word)
{
    if (!word.length)
        return pfi_fail(context, PF_ERROR_FORMAT, "%s: a number is missing", place);
    return pfi_fail(context, PF_ERROR_FORMAT, "%s: \"%.*s\" is unknown or out of range", place,
                    PFI_QUOTE(word));
}

static bool take_escaped(pf_context *context, const char *place, pfi_span *text, pfi_span *word)
{
    *word = pfi_span_word(text);
    return pfi_unescape(*word, NULL, 0) != SIZE_MAX || refuse(context, place, *word);
}

static bool parse_line(pf_context *context, const char *place, pfi_span text, pfi_replay_line *line)
{
    pfi_span rest = text, word = pfi_span_word(&rest);
    *line = (pfi_replay_line){0};
    while (line->kind < PFI_LINE_EVENT && !pfi_span_is(word, forms[line->kind].word))
        line->kind++;
    pfi_line_kind kind = line->kind;
    if (kind == PFI_LINE_EVENT)
        return pfi_event_parse(text, &line->event, &word) || refuse(context, place, word);
    if (forms[kind].base) {
        word = pfi_span_word(&rest);
        if (!pfi_span_number(word, forms[kind].base, &line->number) ||
            line->number < forms[kind].least || line->number > forms[kind].most)
            return refuse(context, place, word);
    }
    if (kind >= PFI_LINE_BIND)
        return pfi_triggers_parse(context, place, rest, &line->inputs);
    if ((kind >= PFI_LINE_GAME && !take_escaped(context, place, &rest, &line->name)) ||
        (kind == PFI_LINE_VALUE && !take_escaped(context, place, &rest, &line->bytes)))
        return false;
    word = pfi_span_word(&rest);
    return !word.length || refuse(context, place, word);
}

/* Gives false at the end. A blank line or a comment comes back empty. */
static bool take_line(pfi_span *text, pfi_span *line)
{
    if (!text->length)
        return false;
    pfi_span_line(text, line);
    *line = pfi_span_trim(*line);
    if (line->length && line->start[0] == '#')
        line->length = 0;
    return true;
}

bool pfi_replay_next(const pfi_replay_file *file, pfi_replay_cursor *cursor, int64_t last_tick,
                     pfi_replay_line *line)
{
    for (pfi_span text; cursor->tick <= last_tick && take_line(&cursor->rest, &text);) {
        if (!text.length || !parse_line(file->context, file->path, text, line))
            continue;
        if (line->kind != PFI_LINE_TICK)
            return true;
        cursor->tick = (int64_t)line->number;
    }
    return false;
}

static bool read_heading(const pfi_replay_file *file, pfi_span *text)
{
    pfi_span line;
    uint64_t version;
    pfi_span_skip(text, PFI_BYTE_ORDER_MARK);
    bool whole = pfi_span_line(text, &line);
    if (!whole && line.length <= strlen(PFI_REPLAY_HEADING " 1") &&
        !memcmp(line.start, PFI_REPLAY_HEADING " 1", line.length))
        return true; /* what follows finds that it is cut short */
    if (!pfi_span_skip(&line, PFI_REPLAY_HEADING) ||
        !pfi_span_number(pfi_span_trim(line), 10, &version))
        return pfi_fail(file->context, PF_ERROR_FORMAT,
                        "%s: not a replay: it does not start with \"" PFI_REPLAY_HEADING
                        "\", in UTF-8",
                        file->path);
    if (version != PFI_REPLAY_VERSION)
        return pfi_fail(file->context, PF_ERROR_FORMAT,
                        "%s: the replay is of version %llu, and this library reads version %d",
                        file->path, (unsigned long long)version, PFI_REPLAY_VERSION);
    return true;
}

static bool note_line(pfi_replay_file *file, const char *place, const pfi_replay_line *line)
{
    if (!file->cut_short)
        return pfi_fail(file->context, PF_ERROR_FORMAT, "%s: there is more after the end", place);
    if (line->kind == PFI_LINE_SEED)
        file->seed = line->number;
    if (line->kind == PFI_LINE_RATE)
        file->tick_rate = (int)line->number;
    if (line->kind == PFI_LINE_GAME)
        file->title = line->name;
    if (line->kind != PFI_LINE_TICK && line->kind != PFI_LINE_END)
        return true;
    if ((int64_t)line->number < file->ticks)
        return pfi_fail(file->context, PF_ERROR_FORMAT, "%s: tick %lld comes after tick %lld",
                        place, (long long)line->number, (long long)file->ticks);
    file->ticks = (int64_t)line->number;
    file->cut_short = line->kind != PFI_LINE_END;
    return true;
}

/* A last line with no line ending may be half written, so it is taken off the text and given. */
static pfi_span take_unended_line(pfi_span *text)
{
    pfi_span last = {text->start + text->length, 0};
    for (; text->length && last.start[-1] != '\n' && last.start[-1] != '\r'; text->length--)
        last = (pfi_span){last.start - 1, last.length + 1};
    return last;
}

/* Editors drop the last line ending. A recording ends at the tick that it last named, so an "end"
 * that has lost a digit comes before that. */
static bool is_whole_end(const pfi_replay_file *file, pfi_span line)
{
    uint64_t ticks;
    return pfi_span_is(pfi_span_word(&line), forms[PFI_LINE_END].word) &&
           pfi_span_number(pfi_span_trim(line), 10, &ticks) && ticks >= (uint64_t)file->ticks;
}

static bool check_line(pfi_replay_file *file, size_t number, pfi_span words)
{
    char place[PFI_MESSAGE_SIZE];
    snprintf(place, sizeof place, "%s:%zu", file->path, number);
    pfi_replay_line line;
    return parse_line(file->context, place, words, &line) && note_line(file, place, &line);
}

static bool check_lines(pfi_replay_file *file, pfi_span text)
{
    if (!read_heading(file, &text))
        return false;
    pfi_span unended = take_unended_line(&text);
    file->start.rest = text;
    file->cut_short = true;
    size_t number = 2;
    for (pfi_span words; take_line(&text, &words); number++)
        if (words.length && !check_line(file, number, words))
            return false;
    if (is_whole_end(file, unended) && !check_line(file, number, unended))
        return false;
    if (!file->tick_rate)
        return pfi_fail(file->context, PF_ERROR_FORMAT, "%s: the replay %s", file->path,
                        file->cut_short ? "is cut short before its first tick" : "has no rate");
    return true;
}

bool pfi_replay_file_load(pfi_replay_file *file, pf_context *context, const char *path)
{
    *file = (pfi_replay_file){.context = context, .path = pfi_copy_string(context, path)};
    const pf_data *data = file->path ? pf_data_load(context, path) : NULL;
    if (!data)
        return false;
    file->text = pfi_resize(context, NULL, data->size + 1, 1);
    if (file->text)
        memcpy(file->text, data->bytes, data->size + 1);
    pfi_span text = {file->text, data->size};
    pf_data_release(data);
    return file->text && check_lines(file, text);
}

void pfi_replay_file_free(pfi_replay_file *file)
{
    if (file->context) {
        pfi_free(file->context, file->path);
        pfi_free(file->context, file->text);
    }
    *file = (pfi_replay_file){0};
}
