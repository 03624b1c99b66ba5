#include "content/pack/tree.h"

#include "content/pack/decode.h"

typedef struct page {
    uint64_t level; /* 0 if its entries are the index's own, and not those of other pages */
    size_t count;
    pfi_tree_entry entries[];
} page;

static bool decode_entries(pfi_decoder *decoder, page *made)
{
    pfi_tree_entry entry = {0};
    for (size_t i = 0; i < made->count && !decoder->failed; i++) {
        entry.key.major += (uint64_t)pfi_decode_signed(decoder);
        entry.key.minor += (uint64_t)pfi_decode_signed(decoder);
        for (int j = 0; j < PFI_ENTRY_VALUES; j++)
            entry.values[j] += (uint64_t)pfi_decode_signed(decoder);
        if (i && pfi_key_compare(made->entries[i - 1].key, entry.key) >= 0)
            pfi_decode_fail(decoder, "an index is out of order");
        made->entries[i] = entry;
    }
    return !decoder->failed;
}

static bool decode_page(pfi_cached *cached, const uint8_t *bytes)
{
    pfi_pack *pack = cached->rack->pack;
    pfi_decoder decoder = {.pack = pack, .at = bytes, .end = bytes + cached->piece.plain};
    uint64_t level = pfi_decode_unsigned(&decoder);
    uint64_t count = pfi_decode_unsigned(&decoder);
    if (level >= PFI_TREE_LEVELS || count < 1 || count > PFI_PAGE_ENTRIES)
        return pfi_decode_fail(&decoder, "a page of an index has a wrong level or size");
    cached->size = sizeof(page) + (size_t)count * sizeof(pfi_tree_entry);
    page *made = pfi_resize(pack->context, NULL, cached->size, 1);
    if (!made)
        return false;
    made->level = level;
    made->count = (size_t)count;
    if (decode_entries(&decoder, made))
        cached->content = made;
    else
        pfi_free(pack->context, made);
    return cached->content;
}

static void destroy_page(pfi_cached *cached)
{
    pfi_free(cached->rack->pack->context, cached->content);
}

const pfi_cached_type pfi_page_type = {decode_page, destroy_page};

/* How many of a page's keys are below `key`. */
static size_t count_below(const page *within, pfi_key key)
{
    size_t low = 0;
    for (size_t high = within->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (pfi_key_compare(within->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Looks on the one bottom page that could have the key. If that has no key so high, `*beyond`
 * becomes the first key of the next, if there is one. */
static pfi_search descend(pfi_pack *pack, pfi_piece piece, pfi_key key, pfi_ahead *ahead,
                          pfi_tree_entry *entry, pfi_key *beyond)
{
    for (uint64_t above = PFI_TREE_LEVELS; piece.stored;) {
        pfi_cached *cached = pfi_rack_find(&pack->pages, piece.offset);
        if (!cached)
            cached = pfi_rack_add(&pack->pages, piece.offset, piece);
        if (!cached || !pfi_cached_load(cached, ahead))
            return PFI_UNKNOWN;
        const page *at = cached->content;
        if (at->level >= above) {
            pfi_pack_report_damage(pack, "an index leads back to itself");
            pfi_cached_hold(cached);
            cached->state = PFI_BROKEN;
            return PFI_UNKNOWN;
        }
        size_t place = count_below(at, key);
        if (!at->level && place == at->count)
            break;
        if (!at->level) {
            *entry = at->entries[place];
            return PFI_FOUND;
        }
        if (place && (place == at->count || pfi_key_compare(at->entries[place].key, key)))
            place--;
        if (place + 1 < at->count)
            *beyond = at->entries[place + 1].key;
        above = at->level;
        piece = pfi_entry_piece(&at->entries[place]);
    }
    return PFI_ABSENT;
}

pfi_search pfi_tree_seek(pfi_pack *pack, pfi_piece root, pfi_key key, pfi_tree_entry *entry)
{
    for (pfi_key beyond = key;; key = beyond) {
        pfi_search result = descend(pack, root, key, NULL, entry, &beyond);
        if (result != PFI_ABSENT || pfi_key_compare(beyond, key) <= 0)
            return result;
    }
}

pfi_search pfi_tree_next(pfi_pack *pack, pfi_piece root, pfi_tree_entry *entry)
{
    pfi_key key = entry->key;
    if (!++key.minor && !++key.major)
        return PFI_ABSENT;
    return pfi_tree_seek(pack, root, key, entry);
}

pfi_search pfi_tree_find(pfi_pack *pack, pfi_piece root, pfi_key key, pfi_ahead *ahead,
                         pfi_tree_entry *entry)
{
    pfi_key beyond;
    pfi_search result = descend(pack, root, key, ahead, entry, &beyond);
    return result == PFI_FOUND && pfi_key_compare(entry->key, key) ? PFI_ABSENT : result;
}
