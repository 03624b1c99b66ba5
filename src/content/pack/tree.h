/* The indexes of a pack: sorted entries on pages, under pages that index those, and so on. */
#ifndef PFI_CONTENT_PACK_TREE_H
#define PFI_CONTENT_PACK_TREE_H

#include "content/pack/pack.h"

enum {
    PFI_PAGE_ENTRIES = 128,
    PFI_TREE_LEVELS = 8,
    PFI_ENTRY_VALUES = 3
};

typedef struct pfi_key {
    uint64_t major, minor;
} pfi_key;

static inline int pfi_key_compare(pfi_key a, pfi_key b)
{
    return a.major != b.major ? (a.major > b.major) - (a.major < b.major)
                              : (a.minor > b.minor) - (a.minor < b.minor);
}

typedef struct pfi_tree_entry {
    pfi_key key;
    uint64_t values[PFI_ENTRY_VALUES];
} pfi_tree_entry;

static inline pfi_tree_entry pfi_piece_entry(pfi_key key, pfi_piece piece)
{
    return (pfi_tree_entry){key, {piece.offset, piece.stored, piece.plain}};
}

static inline pfi_piece pfi_entry_piece(const pfi_tree_entry *entry)
{
    return (pfi_piece){entry->values[0], (uint32_t)entry->values[1], (uint32_t)entry->values[2]};
}

extern const pfi_cached_type pfi_page_type;

typedef enum pfi_search {
    PFI_FOUND,
    PFI_ABSENT,
    PFI_UNKNOWN /* a page failed; or in reading ahead, is not there yet */
} pfi_search;

/* The first entry whose key is `key` or more. */
pfi_search pfi_tree_seek(pfi_pack *pack, pfi_piece root, pfi_key key, pfi_tree_entry *entry);
/* Moves an entry on to the one after it. */
pfi_search pfi_tree_next(pfi_pack *pack, pfi_piece root, pfi_tree_entry *entry);
/* The entry with just that key. `ahead` may be NULL. */
pfi_search pfi_tree_find(pfi_pack *pack, pfi_piece root, pfi_key key, pfi_ahead *ahead,
                         pfi_tree_entry *entry);

#endif
