/* Reading checked values from jansson's tree. A bad one is the load's error, and gives a value that
 * is in range, so that reading can go on. A null counts as missing. */
#ifndef PFI_IMPORT_JSON_VALUES_H
#define PFI_IMPORT_JSON_VALUES_H

#include "import/json.h"

#include <playfield/image.h>

typedef struct pfi_json_reader {
    pfi_load *load;
    const char *path;
    char place[256]; /* such as `level "A": `, for errors */
} pfi_json_reader;

/* A reader for a part of what `outer` reads. */
pfi_json_reader pfi_json_within(const pfi_json_reader *outer, const char *noun, const char *name);

static inline bool pfi_json_ok(const pfi_json_reader *in)
{
    return pfi_load_ok(in->load);
}

void pfi_json_report(const pfi_json_reader *in, pf_error error, const char *format, ...)
    PFI_PRINTF(3, 4);
#define pfi_json_fail(...) (pfi_json_report(__VA_ARGS__), false)
void pfi_json_warn(const pfi_json_reader *in, const char *format, ...) PFI_PRINTF(2, 3);

/* What a number may be. With a `fallback` out of the range, it must be there. */
typedef struct pfi_range {
    double low, high, fallback;
} pfi_range;

#define PFI_NEEDED(low, high) ((pfi_range){(low), (high), (double)(high) + 1})
#define PFI_OPTIONAL(low, high, fallback) ((pfi_range){(low), (high), (fallback)})

double pfi_json_number(const pfi_json_reader *in, const json_t *object, const char *key,
                       pfi_range range);
/* Rounded. */
int pfi_json_int(const pfi_json_reader *in, const json_t *object, const char *key, pfi_range range);
/* An item of the array under `key`. */
double pfi_json_item(const pfi_json_reader *in, const json_t *object, const char *key, size_t index,
                     pfi_range range);

/* A value that is a whole number from 0 up, however it is spelled; or else -1, with no error. */
int pfi_json_whole(const json_t *value);

/* Where there is none, these give "", `fallback` or NULL. */
const char *pfi_json_string(const pfi_json_reader *in, const json_t *object, const char *key);
bool pfi_json_bool(const pfi_json_reader *in, const json_t *object, const char *key, bool fallback);
pf_color pfi_json_color(const pfi_json_reader *in, const json_t *object, const char *key,
                        pf_color fallback);
json_t *pfi_json_array(const pfi_json_reader *in, const json_t *object, const char *key);
json_t *pfi_json_object(const pfi_json_reader *in, const json_t *object, const char *key);

/* The picture that the file names. The caller releases the result. */
const pf_image *pfi_json_picture(const pfi_json_reader *in, const char *reference);

/* Goes through an array, which may be NULL, until the load fails. Declares `item` as a `json_t *`,
 * and `item_at` as its index. */
#define PFI_EACH_ITEM(item, in, array)                                                             \
    for (size_t item##_at = 0, item##_once = 1; item##_once; item##_once = 0)                      \
        for (json_t *item##_array = (array), *(item);                                              \
             pfi_json_ok(in) && ((item) = json_array_get(item##_array, item##_at)); item##_at++)

#endif
