/* The inside of a watch. */
#ifndef PFI_BASE_WATCH_H
#define PFI_BASE_WATCH_H

#include "base/names.h"
#include <playfield/watch.h>

struct pf_watch {
    pfi_names files;
    size_t holders;
    pf_watch *outer; /* that had begun before it */
    int begun;       /* how often */
    size_t next_to_look_at;
    bool changed;     /* and no poll has said so yet */
    uint64_t edition; /* how many polls have been true */
    uint64_t round;   /* see pfi_watch_edition */
    char error[PFI_MESSAGE_SIZE];
};

/* Another hold, which pf_watch_destroy gives up. The watch may be NULL. */
pf_watch *pfi_watch_retain(pf_watch *watch);

/* Each tells the watches that have begun. A file or folder is noted before it is read, so that a
 * save in between is not missed. */
void pfi_watch_note_file(pf_context *context, const char *path);
void pfi_watch_note_error(const pf_context *context, const char *message);

static inline bool pfi_watch_has_files(const pf_watch *watch)
{
    return watch && watch->files.entries.count;
}

/* For a watch that several share: polls it once for each `round`, and gives its edition. */
uint64_t pfi_watch_edition(pf_watch *watch, uint64_t round);

#endif
