#include "content/font.h"

#include "base/numbers.h"
#include "content/encode.h"
#include "content/utf8.h"

#include <stdlib.h>

#define LENGTH(type, member) PFI_RANGE(type, member, INT, -PFI_MAX_FONT_LENGTH, PFI_MAX_FONT_LENGTH)
#define UP_TO(type, member, highest) PFI_RANGE(type, member, INT, 0, highest)

static const pfi_field character_fields[] = {
    UP_TO(pfi_character, code, PFI_LAST_CODE),
    UP_TO(pfi_character, kerning_id, PFI_LAST_CODE),
    LENGTH(pfi_character, advance),
    UP_TO(pfi_character, first_pair, INT32_MAX / 2),
    UP_TO(pfi_character, pair_count, INT32_MAX / 2),
    UP_TO(pfi_character, path_at, INT32_MAX),
    UP_TO(pfi_character, path_size, INT32_MAX),
    UP_TO(pfi_character, page, INT32_MAX),
    UP_TO(pfi_character, rect.x, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_character, rect.y, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_character, rect.width, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_character, rect.height, PFI_MAX_FONT_LENGTH),
    LENGTH(pfi_character, offset.x),
    LENGTH(pfi_character, offset.y),
};
static const pfi_schema character_schema = PFI_SCHEMA("character", pfi_character, character_fields);

static const pfi_field pair_fields[] = {UP_TO(pfi_kerning, right, PFI_LAST_CODE),
                                        LENGTH(pfi_kerning, amount)};
static const pfi_schema pair_schema = PFI_SCHEMA("kerning pair", pfi_kerning, pair_fields);

static const pfi_field page_fields[] = {PFI_FIELD(pfi_font_page, image, IMAGE)};
static const pfi_schema page_schema = PFI_SCHEMA("page", pfi_font_page, page_fields);

static const pfi_field font_fields[] = {
    PFI_FIELD(pfi_font, record.name, STRING),
    PFI_FIELD(pfi_font, record.scalable, BOOL),
    UP_TO(pfi_font, em, PFI_MAX_FONT_LENGTH),
    LENGTH(pfi_font, ascent),
    UP_TO(pfi_font, line_height, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_font, x_height, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_font, cap_height, PFI_MAX_FONT_LENGTH),
    UP_TO(pfi_font, gap, PFI_MAX_FONT_LENGTH),
    PFI_LIST(pfi_font, characters, VALUES, record.character_count, character_schema),
    PFI_LIST(pfi_font, pairs, VALUES, pair_count, pair_schema),
    PFI_LIST(pfi_font, pages, VALUES, page_count, page_schema),
    PFI_FIELD(pfi_font, stored_paths, PIECE),
};
const pfi_schema pfi_font_schema = PFI_SCHEMA("font", pfi_font, font_fields);

pfi_font *pfi_font_new(pf_context *context)
{
    pfi_font *font = pfi_alloc(context, 1, sizeof *font);
    if (font)
        *font = (pfi_font){.record.name = "", .arena.context = context, .holders = 1};
    return font;
}

const pf_font *pfi_font_retain(const pf_font *font)
{
    if (font)
        pfi_font_of(font)->holders++;
    return font;
}

void pf_font_release(const pf_font *font)
{
    pfi_font *inside = pfi_font_of(font);
    if (!inside || --inside->holders)
        return;
    pf_context *context = inside->arena.context;
    pfi_version_end(&inside->version);
    for (size_t i = 0; i < inside->images.count; i++)
        pf_image_release(inside->images.items[i]);
    pfi_free(context, inside->images.items);
    pfi_free(context, inside->paths);
    pfi_arena_free(&inside->arena);
    pfi_free(context, inside);
}

bool pfi_font_hold_image(pfi_font *font, const pf_image *image)
{
    if (image && PFI_PUSH(font->arena.context, font->images, image))
        return true;
    pf_image_release(image);
    return false;
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

bool pfi_character_count_allowed(pf_context *context, size_t count, const char *name)
{
    return count <= pfi_most_characters(context) ||
           pfi_fail(context, PF_ERROR_LIMIT, "%s: the font is past the limit of %zu characters",
                    name, pfi_most_characters(context));
}

bool pfi_font_set_characters(pfi_font *font, const pfi_character *characters, size_t count,
                             const char *name)
{
    pf_context *context = font->arena.context;
    if (!pfi_character_count_allowed(context, count, name))
        return false;
    pfi_character *sorted = pfi_arena_alloc(&font->arena, count, sizeof *sorted);
    uint64_t *keys = sorted ? pfi_alloc(context, count, sizeof *keys) : NULL;
    if (!keys)
        return false;
    for (size_t i = 0; i < count; i++)
        keys[i] = (uint64_t)characters[i].code << 32 | i;
    qsort(keys, count, sizeof *keys, compare_keys);
    int kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!i || keys[i] >> 32 != keys[i - 1] >> 32)
            sorted[kept++] = characters[(uint32_t)keys[i]];
    pfi_free(context, keys);
    font->characters = sorted;
    font->record.character_count = kept;
    return true;
}

static const char *character_fault(const pfi_font *font, const pfi_character *one)
{
    if (one > font->characters && one[-1].code >= one->code)
        return "is out of order";
    if (one->first_pair + one->pair_count > font->pair_count ||
        (size_t)one->path_at + (size_t)one->path_size > font->paths_size)
        return "lacks its kerning or its curves";
    if (abs(one->advance) > PFI_MAX_FONT_LENGTH || abs(one->offset.y) > PFI_MAX_FONT_LENGTH)
        return "is too large";
    if (!one->rect.width || !one->rect.height)
        return NULL;
    const pf_image *page = one->page < font->page_count ? font->pages[one->page].image : NULL;
    if (!page)
        return "is on a page that the font lacks";
    if (one->rect.x + one->rect.width > page->width ||
        one->rect.y + one->rect.height > page->height)
        return "reaches outside its picture";
    return NULL;
}

static bool check(const pfi_font *font, const char *name)
{
    pf_context *context = font->arena.context;
    if (!font->record.character_count)
        return pfi_fail(context, PF_ERROR_FORMAT, "%s: the font has no characters", name);
    if (font->em < (font->record.scalable ? 16 : 1) || font->line_height < 1 ||
        font->line_height > PFI_MAX_FONT_LENGTH)
        return pfi_fail(context, PF_ERROR_FORMAT,
                        "%s: the font's size or line height is missing or out of range", name);
    for (int i = 0; i < font->record.character_count; i++) {
        const char *fault = character_fault(font, &font->characters[i]);
        if (fault)
            return pfi_fail(context, PF_ERROR_FORMAT, "%s: the character U+%04X %s", name,
                            (unsigned)font->characters[i].code, fault);
    }
    return true;
}

const pf_font *pfi_font_finish(pfi_font *font, bool made, const char *name)
{
    if (!made || !check(font, name)) {
        pf_font_release(&font->record);
        return NULL;
    }
    font->record.size = font->record.scalable ? PFI_SCALABLE_SIZE : font->em;
    font->stored_paths = (pfi_piece){0};
    pfi_encoder encoder = {0};
    pfi_encode_record(&encoder, &pfi_font_schema, font);
    font->hash = pfi_hash_bytes(encoder.hash, font->paths, font->paths_size);
    return &font->record;
}

const pfi_character *pfi_font_find(const pfi_font *font, int code)
{
    int low = 0;
    for (int high = font->record.character_count; high - low > 1;) {
        int middle = (low + high) / 2;
        if (font->characters[middle].code <= code)
            low = middle;
        else
            high = middle;
    }
    return font->characters[low].code == code ? &font->characters[low] : NULL;
}

int pfi_font_kerning(const pfi_font *font, const pfi_character *left, const pfi_character *right)
{
    for (int low = left->first_pair, high = low + left->pair_count; low < high;) {
        int middle = (low + high) / 2;
        if (font->pairs[middle].right == right->kerning_id)
            return font->pairs[middle].amount;
        if (font->pairs[middle].right < right->kerning_id)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}
