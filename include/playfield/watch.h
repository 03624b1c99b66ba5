/* Learning when files have been saved. A game reloads its own by itself; these calls are for files
 * that you load, and for programs with no game. docs/reloading.md is the manual. */
#ifndef PLAYFIELD_WATCH_H
#define PLAYFIELD_WATCH_H

#include "context.h"

PF_BEGIN_API

/* A set of files, and what they were like when they were last looked at. */
typedef struct pf_watch pf_watch;

/* Makes an empty watch, which the caller destroys. NULL if memory runs out. */
PF_API pf_watch *pf_watch_create(pf_context *context);
/* Frees it. NULL does nothing. */
PF_API void pf_watch_destroy(pf_watch *watch);

/* These enclose loads. Every file that the context opens or misses between them joins the watch,
 * unless it is a pack or the context has no `file_time` hook. Pairs of them may be nested. */
PF_API void pf_watch_begin(pf_watch *watch);
PF_API void pf_watch_end(pf_watch *watch);

/* The seconds to leave between polls. */
#define PF_WATCH_INTERVAL 0.1

/* True, once, when files have changed and have then stayed the same from one call to the next: it
 * is time to load them again. */
PF_API bool pf_watch_poll(pf_watch *watch);

/* The first error that was logged between a begin and its end since a poll was last true, or "". */
PF_API const char *pf_watch_error(const pf_watch *watch);

PF_END_API

#endif
