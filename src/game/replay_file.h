/* Reading a replay. docs/replay-format.md gives the format. */
#ifndef PFI_GAME_REPLAY_FILE_H
#define PFI_GAME_REPLAY_FILE_H

#include "input/trigger.h"

#define PFI_REPLAY_HEADING "playfield replay"
#define PFI_REPLAY_VERSION 1

typedef enum pfi_line_kind {
    PFI_LINE_SEED,
    PFI_LINE_RATE,
    PFI_LINE_TICK,
    PFI_LINE_END,
    PFI_LINE_REWIND,
    PFI_LINE_CHECK,
    PFI_LINE_GAME,   /* name */
    PFI_LINE_MAP,    /* number: its hash; name */
    PFI_LINE_VALUE,  /* name, bytes */
    PFI_LINE_NONE,   /* name: of a value that was not there */
    PFI_LINE_BIND,   /* number: the action; inputs */
    PFI_LINE_CHOOSE, /* the same */
    PFI_LINE_EVENT   /* event */
} pfi_line_kind;

typedef struct pfi_replay_line {
    pfi_line_kind kind;
    uint64_t number;
    pfi_span name, bytes; /* still escaped */
    pfi_triggers inputs;
    pf_event event;
} pfi_replay_line;

/* A place in a replay. */
typedef struct pfi_replay_cursor {
    pfi_span rest;
    int64_t tick; /* to which the next line belongs; 0 is the game's set-up */
} pfi_replay_cursor;

/* The text stays whole, and is parsed again as it plays: that is far smaller than its events. */
typedef struct pfi_replay_file {
    pf_context *context;
    char *path, *text;
    pfi_replay_cursor start; /* after the heading */
    pfi_span title;          /* still escaped */
    uint64_t seed;
    int tick_rate;
    int64_t ticks;
    bool cut_short;
} pfi_replay_file;

/* Checks every line. Free it even if this fails. */
bool pfi_replay_file_load(pfi_replay_file *file, pf_context *context, const char *path);
void pfi_replay_file_free(pfi_replay_file *file);

/* Takes the next line, unless there is none or it belongs to a tick after `last_tick`. */
bool pfi_replay_next(const pfi_replay_file *file, pfi_replay_cursor *cursor, int64_t last_tick,
                     pfi_replay_line *line);
/* Whether an escaped word stands for the string. */
bool pfi_replay_word_is(pfi_span word, const char *string);

/* The word with which a line starts. Events have their own. */
const char *pfi_line_word(pfi_line_kind kind);

#endif
