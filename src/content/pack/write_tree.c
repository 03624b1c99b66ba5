/* Writes an index from the bottom up, with one page of each level in memory. */
#include "content/pack/writer.h"

#include <stdlib.h>

typedef struct open_page {
    size_t count;
    pfi_tree_entry entries[PFI_PAGE_ENTRIES];
} open_page;

/* Empties the page, and gives the entry that the level above has for it. */
static bool write_page(pf_pack_writer *writer, open_page *page, int level, pfi_tree_entry *above)
{
    pfi_encoder encoder = pfi_writer_encoder(writer, "");
    pfi_encode_unsigned(&encoder, (uint64_t)level);
    pfi_encode_unsigned(&encoder, page->count);
    pfi_tree_entry last = {0};
    for (size_t i = 0; i < page->count; last = page->entries[i++]) {
        const pfi_tree_entry *entry = &page->entries[i];
        pfi_encode_signed(&encoder, (int64_t)(entry->key.major - last.key.major));
        pfi_encode_signed(&encoder, (int64_t)(entry->key.minor - last.key.minor));
        for (int j = 0; j < PFI_ENTRY_VALUES; j++)
            pfi_encode_signed(&encoder, (int64_t)(entry->values[j] - last.values[j]));
    }
    page->count = 0;
    pfi_piece piece = {0};
    bool written = pfi_write_encoded(&encoder, &piece);
    *above = pfi_piece_entry(page->entries[0].key, piece);
    return written;
}

/* The levels hold more entries than any file could, so the top one never fills. */
static bool add_entry(pf_pack_writer *writer, open_page *pages, int level, pfi_tree_entry entry)
{
    for (;; level++) {
        open_page *page = &pages[level];
        page->entries[page->count++] = entry;
        if (page->count < PFI_PAGE_ENTRIES)
            return true;
        if (!write_page(writer, page, level, &entry))
            return false;
    }
}

static int top_level(const open_page *pages)
{
    int level = PFI_TREE_LEVELS - 1;
    while (level && !pages[level].count)
        level--;
    return level;
}

static bool close_pages(pf_pack_writer *writer, open_page *pages, pfi_piece *root)
{
    pfi_tree_entry above = {0};
    for (int level = 0; level <= top_level(pages); level++) {
        bool is_top = level == top_level(pages);
        if (pages[level].count && !(write_page(writer, &pages[level], level, &above) &&
                                    (is_top || add_entry(writer, pages, level + 1, above))))
            return false;
    }
    *root = pfi_entry_piece(&above);
    return true;
}

bool pfi_write_tree(pf_pack_writer *writer, pfi_next_entry_fn *next, void *source, pfi_piece *root)
{
    open_page *pages = pfi_alloc(writer->context, PFI_TREE_LEVELS, sizeof *pages);
    bool written = pages;
    for (pfi_tree_entry entry; written && next(source, &entry);)
        written = add_entry(writer, pages, 0, entry);
    written = written && !writer->failed && close_pages(writer, pages, root);
    pfi_free(writer->context, pages);
    return written;
}

typedef struct entry_list {
    const pfi_tree_entry *entries;
    size_t left;
} entry_list;

static bool next_in_list(void *source, pfi_tree_entry *entry)
{
    entry_list *list = source;
    if (!list->left)
        return false;
    *entry = *list->entries++;
    list->left--;
    return true;
}

static int by_key(const void *first, const void *second)
{
    return pfi_key_compare(((const pfi_tree_entry *)first)->key,
                           ((const pfi_tree_entry *)second)->key);
}

bool pfi_write_entries(pf_pack_writer *writer, pfi_tree_entry *entries, size_t count,
                       pfi_piece *root, const pfi_tree_entry **repeated)
{
    if (count)
        qsort(entries, count, sizeof *entries, by_key);
    *repeated = NULL;
    for (size_t i = 1; i < count && !*repeated; i++)
        if (by_key(&entries[i - 1], &entries[i]) == 0)
            *repeated = &entries[i];
    return !*repeated && pfi_write_tree(writer, next_in_list, &(entry_list){entries, count}, root);
}
