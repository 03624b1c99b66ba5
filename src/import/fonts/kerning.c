/* The names of the parts, and their offsets, are those of the OpenType specification. */
#include "import/fonts/kerning.h"

#include "base/numbers.h"
#include "base/table.h"

enum {
    GLYPHS = 1 << 16,
    PAIR_LOOKUP = 2,
    EXTENSION_LOOKUP = 9,
    X_ADVANCE = 4,
    MOST_READS = 1 << 29 /* a broken table may lead to the same parts again and again */
};

/* It works out one row at a time: what every glyph is moved by after one on the left. */
typedef struct reader {
    pfi_font_table table;
    int64_t reads;
    bool used[GLYPHS];
    int16_t row[GLYPHS];
    uint64_t touched[GLYPHS / 64];
    uint32_t settled[GLYPHS], pass; /* in a lookup, the first subtable that has a pair wins */
    bool wanted[GLYPHS];            /* by lookup */
    PFI_ARRAY(size_t) lookups;
    PFI_ARRAY(pfi_kerning) pairs;
    pfi_table rows; /* glyphs of one class share theirs: from its hash to its first pair */
} reader;

/* Past the table's end, or the limit of reading, all is 0, which ends every list. */
static size_t u16(reader *from, size_t at)
{
    if (++from->reads > MOST_READS || from->table.size < 2 || at > from->table.size - 2)
        return 0;
    return (size_t)from->table.bytes[at] << 8 | from->table.bytes[at + 1];
}

/* The first of `count` sorted records whose number at `at` is not below `key`. */
static size_t search(reader *from, size_t at, size_t count, size_t stride, size_t key)
{
    size_t low = 0;
    while (low < count)
        if (u16(from, at + (low + count) / 2 * stride) < key)
            low = (low + count) / 2 + 1;
        else
            count = (low + count) / 2;
    return low;
}

/* The range record that holds a glyph, in a coverage or class table of format 2; or 0. */
static size_t range_of(reader *from, size_t table, size_t glyph)
{
    size_t count = u16(from, table + 2);
    size_t index = search(from, table + 6, count, 6, glyph);
    return index < count && u16(from, table + 4 + 6 * index) <= glyph ? table + 4 + 6 * index : 0;
}

static bool find_covered(reader *from, size_t table, size_t glyph, size_t *index)
{
    if (u16(from, table) == 1) {
        *index = search(from, table + 4, u16(from, table + 2), 2, glyph);
        return *index < u16(from, table + 2) && u16(from, table + 4 + 2 * *index) == glyph;
    }
    size_t range = range_of(from, table, glyph);
    *index = u16(from, range + 4) + glyph - u16(from, range);
    return range;
}

static size_t class_of(reader *from, size_t table, size_t glyph)
{
    if (u16(from, table) == 1) {
        size_t index = glyph - u16(from, table + 2);
        return index < u16(from, table + 4) ? u16(from, table + 6 + 2 * index) : 0;
    }
    size_t range = range_of(from, table, glyph);
    return range ? u16(from, range + 4) : 0;
}

static void settle(reader *from, size_t right, size_t amount)
{
    from->reads++;
    if (right >= GLYPHS || from->settled[right] == from->pass)
        return;
    from->settled[right] = from->pass;
    from->row[right] = (int16_t)((size_t)from->row[right] + amount);
    from->touched[right / 64] |= (uint64_t)1 << right % 64;
}

static size_t value_size(size_t format)
{
    size_t size = 0;
    for (format &= 255; format; format &= format - 1)
        size += 2;
    return size;
}

/* `amounts` is where that of class 0 lies, which has all the glyphs that are not listed. */
static void settle_classes(reader *from, size_t table, size_t amounts, size_t stride)
{
    size_t rest = u16(from, amounts);
    bool by_range = u16(from, table) != 1;
    for (size_t i = 0; i < u16(from, table + (by_range ? 2 : 4)); i++) {
        size_t first = by_range ? u16(from, table + 4 + 6 * i) : u16(from, table + 2) + i;
        size_t last = by_range ? u16(from, table + 6 + 6 * i) : first;
        size_t class = u16(from, table + (by_range ? 8 + 6 * i : 6 + 2 * i));
        size_t amount = u16(from, amounts + class * stride);
        for (size_t right = first; (amount || rest) && right <= last; right++)
            settle(from, right, amount);
    }
    for (size_t right = 0; rest && right < GLYPHS; right++)
        settle(from, right, rest);
}

/* Whether the subtable has the last word on every pair that starts with `left`. */
static bool apply_subtable(reader *from, size_t table, size_t left)
{
    size_t index;
    size_t format = u16(from, table + 4);
    if (!(format & X_ADVANCE) || !find_covered(from, table + u16(from, table + 2), left, &index))
        return false;
    size_t values = value_size(format) + value_size(u16(from, table + 6));
    size_t advance = value_size(format & (X_ADVANCE - 1));
    if (u16(from, table) == 2) {
        size_t class = class_of(from, table + u16(from, table + 8), left);
        if (class < u16(from, table + 12))
            settle_classes(from, table + u16(from, table + 10),
                           table + 16 + class * u16(from, table + 14) * values + advance, values);
        return true;
    }
    size_t set = table + u16(from, table + 10 + 2 * index);
    for (size_t i = 0; index < u16(from, table + 8) && i < u16(from, set); i++) {
        size_t pair = set + 2 + i * (2 + values);
        settle(from, u16(from, pair), u16(from, pair + 2 + advance));
    }
    return false;
}

static void apply_lookup(reader *from, size_t lookup, size_t left)
{
    from->pass++;
    for (size_t i = 0; i < u16(from, lookup + 4); i++) {
        size_t type = u16(from, lookup);
        size_t table = lookup + u16(from, lookup + 6 + 2 * i);
        if (type == EXTENSION_LOOKUP) {
            type = u16(from, table + 2);
            table += u16(from, table + 4) << 16 | u16(from, table + 6);
        }
        if (type != PAIR_LOOKUP || apply_subtable(from, table, left))
            return;
    }
}

/* Those of every "kern" feature, whatever its script. */
static bool find_lookups(pf_context *context, reader *from)
{
    size_t features = u16(from, 6);
    size_t list = u16(from, 8);
    for (size_t i = 0; features && i < u16(from, features); i++) {
        size_t record = features + 2 + 6 * i;
        size_t feature = features + u16(from, record + 4);
        bool kerns =
            u16(from, record) == ('k' << 8 | 'e') && u16(from, record + 2) == ('r' << 8 | 'n');
        for (size_t k = 0; kerns && k < u16(from, feature + 2); k++)
            from->wanted[u16(from, feature + 4 + 2 * k)] = true;
    }
    for (size_t i = 0; list && i < u16(from, list); i++)
        if (from->wanted[i] &&
            !PFI_PUSH(context, from->lookups, list + u16(from, list + 2 + 2 * i)))
            return false;
    return true;
}

static void apply_kern_table(reader *from, size_t left)
{
    enum {
        HORIZONTAL_PAIRS = 1
    };
    for (size_t i = 0, table = 4; i < u16(from, 2); i++, table += u16(from, table + 2)) {
        size_t count = u16(from, table + 4) == HORIZONTAL_PAIRS ? u16(from, table + 6) : 0;
        from->pass++;
        for (size_t k = search(from, table + 14, count, 6, left);
             k < count && u16(from, table + 14 + 6 * k) == left; k++, from->reads++)
            settle(from, u16(from, table + 16 + 6 * k), u16(from, table + 18 + 6 * k));
    }
}

/* Empties the row into pairs. */
static bool keep_row(pf_context *context, reader *from, pfi_character *left)
{
    size_t first = from->pairs.count;
    for (int word = 0; word < GLYPHS / 64; word++)
        for (uint64_t *bits = &from->touched[word]; *bits; *bits &= *bits - 1) {
            int right = word * 64 + pfi_lowest_bit(*bits);
            if (from->row[right] && from->used[right] &&
                !PFI_PUSH(context, from->pairs, (pfi_kerning){right, from->row[right]}))
                return false;
            from->row[right] = 0;
        }
    left->pair_count = (int)(from->pairs.count - first);
    if (!left->pair_count)
        return true;
    size_t size = (size_t)left->pair_count * sizeof(pfi_kerning);
    uint64_t hash = pfi_hash_bytes(size, from->pairs.items + first, size);
    uint32_t known = pfi_table_get(&from->rows, hash);
    left->first_pair = known == PFI_NONE ? (int)first : (int)known;
    if (known != PFI_NONE)
        from->pairs.count = first;
    return pfi_table_put(context, &from->rows, hash, (uint32_t)left->first_pair);
}

static bool read_rows(const pfi_kerning_source *source, reader *from)
{
    pf_context *context = source->file->context;
    from->table = source->gpos;
    if (!find_lookups(context, from))
        return false;
    if (!from->lookups.count)
        from->table = source->kern;
    for (size_t i = 0; i < source->character_count; i++)
        from->used[source->characters[i].kerning_id % GLYPHS] = true;
    for (size_t i = 0; from->table.size && i < source->character_count; i++) {
        size_t left = (size_t)source->characters[i].kerning_id;
        for (size_t k = 0; k < from->lookups.count; k++)
            apply_lookup(from, from->lookups.items[k], left);
        if (!from->lookups.count)
            apply_kern_table(from, left);
        if (!keep_row(context, from, &source->characters[i]))
            return false;
        if (from->reads > MOST_READS || from->pairs.count > pfi_most_kerning_pairs(context))
            return pfi_fail(context, PF_ERROR_LIMIT,
                            "%s: its kerning is broken, or past the limit of %zu pairs",
                            source->file->path, pfi_most_kerning_pairs(context));
    }
    return true;
}

bool pfi_read_kerning(const pfi_kerning_source *source, pfi_font *font)
{
    pf_context *context = source->file->context;
    reader *from = pfi_alloc(context, 1, sizeof *from);
    if (!from)
        return false;
    bool read = read_rows(source, from);
    if (read && from->pairs.count) {
        font->pairs =
            pfi_arena_copy(&font->arena, from->pairs.items, from->pairs.count, sizeof *font->pairs);
        font->pair_count = (int)from->pairs.count;
        read = font->pairs;
    }
    pfi_free(context, from->lookups.items);
    pfi_free(context, from->pairs.items);
    pfi_table_free(context, &from->rows);
    pfi_free(context, from);
    return read;
}
