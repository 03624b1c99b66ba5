/* The command line, as UTF-8. */
#ifndef PFI_BASE_SYSTEM_ARGUMENTS_H
#define PFI_BASE_SYSTEM_ARGUMENTS_H

#include "base/arena.h"

/* Windows gives main its arguments in a code page that lacks most letters. If these are those,
 * this points `argv` at whole ones. Any others are left alone. False if memory runs out. */
bool pfi_arguments_as_utf8(pfi_arena *arena, int argc, char ***argv);

#endif
