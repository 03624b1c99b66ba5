/* Writing a maker's text into a source file, so that it stays text. */
#ifndef CLI_QUOTING_H
#define CLI_QUOTING_H

#include <stdio.h>

typedef void quote_fn(FILE *file, const char *text);

/* The way for a file of that name, or NULL if it is not C, CMake or Markdown. In the first two, the
 * text goes between double quotes that are already there. */
quote_fn *quoting_for(const char *path);

#endif
