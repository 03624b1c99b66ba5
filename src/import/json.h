/* JSON files, through jansson. Each failure is the load's error. */
#ifndef PFI_IMPORT_JSON_H
#define PFI_IMPORT_JSON_H

#include "base/files.h"
#include "import/json_cursor.h"
#include "import/load.h"

#include <jansson.h>

/* The text of a file, with spaces for any byte-order mark. The caller frees it. `advice` ends the
 * message about a file that is too large. */
char *pfi_json_read_text(pfi_load *load, const pfi_file *file, const char *advice);

/* Parses text that starts on `line` of its file. Of a key that is given twice the last value
 * counts, and the others are blanked out of the text. The caller releases the result. */
json_t *pfi_json_parse(pfi_load *load, const char *path, int line, char *text, size_t size);

#endif
