/* Walks JSON text, in step with a walk of jansson's tree. That tree keeps the order of the text,
 * but not the lines of its values or how its numbers were spelled. On text that is not JSON, a
 * cursor gives nonsense but stays inside it. */
#ifndef PFI_IMPORT_JSON_CURSOR_H
#define PFI_IMPORT_JSON_CURSOR_H

#include <playfield/context.h>

/* It rests at the start of a key or a value, or at the zero that ends the text. */
typedef struct pfi_json_cursor {
    const char *at;
    int line;
} pfi_json_cursor;

pfi_json_cursor pfi_json_start(const char *text);
/* Moves into the object or array that it is at. */
void pfi_json_enter(pfi_json_cursor *cursor);
/* Moves past a key or a whole value, and gives its length. */
size_t pfi_json_skip(pfi_json_cursor *cursor);
/* The value of a key of the outermost object. Its `at` is NULL if there is none. */
pfi_json_cursor pfi_json_find(pfi_json_cursor object, const char *key);

/* In text that jansson has accepted, turns into spaces each member whose key comes again in the
 * same object. Such a member would put a cursor out of step. False if memory runs out. */
bool pfi_json_drop_repeated_keys(pf_context *context, char *text, size_t size);

#endif
