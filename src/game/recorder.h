/* Writing a replay, a line at a time. */
#ifndef PFI_GAME_RECORDER_H
#define PFI_GAME_RECORDER_H

#include "base/memory.h"
#include "game/replay_file.h"

#include <stdio.h>

/* Starts zeroed. While it is not open, each call does nothing. The first failure is reported, and
 * closes it. */
typedef struct pfi_recorder {
    pf_context *context; /* NULL unless it is open */
    char *path;
    /* Lines are added to the end of a file of the system's. A `file_write` hook can only replace a
     * whole file, so for that `stream` is NULL and all the text is kept. */
    FILE *stream;
    PFI_ARRAY(char) text;
    int64_t tick; /* of the last line */
    bool failed;
} pfi_recorder;

bool pfi_recorder_open(pfi_recorder *recorder, pf_context *context, const char *path);
/* Writes the end, if it is open. False if the recording ever failed. */
bool pfi_recorder_close(pfi_recorder *recorder, int64_t ticks);

/* The lines from here on belong to this tick. */
void pfi_record_tick(pfi_recorder *recorder, int64_t tick);
void pfi_record_number(pfi_recorder *recorder, pfi_line_kind kind, uint64_t number);
void pfi_record_event(pfi_recorder *recorder, const pf_event *event);
void pfi_record_inputs(pfi_recorder *recorder, pfi_line_kind kind, int action,
                       const pfi_triggers *inputs);
void pfi_record_title(pfi_recorder *recorder, const char *title);
void pfi_record_map(pfi_recorder *recorder, const char *name, uint64_t hash);
/* `bytes` is NULL for a value that was not there. */
void pfi_record_value(pfi_recorder *recorder, const char *name, const void *bytes, size_t size);

/* Hands the lines so far to the system, where they outlive the process. A hook is given them only
 * if `surely`, because that costs the whole file. */
void pfi_recorder_flush(pfi_recorder *recorder, bool surely);

#endif
