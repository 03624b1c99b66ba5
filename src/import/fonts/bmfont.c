#include "import/fonts/bmfont.h"

#include "base/files.h"
#include "content/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool pfi_bmfont_fail(const pfi_bmfont *builder, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    const pfi_font_file *file = builder->file;
    return builder->line ? pfi_fail(file->context, PF_ERROR_FORMAT, "%s:%d: %s", file->path,
                                    builder->line, cause)
                         : pfi_fail(file->context, PF_ERROR_FORMAT, "%s: %s", file->path, cause);
}

static bool all_within(const int *numbers, int count, int low, int high)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] < low || numbers[i] > high)
            return false;
    return true;
}

static bool are_lengths(const int *numbers, int count)
{
    return all_within(numbers, count, -PFI_MAX_FONT_LENGTH, PFI_MAX_FONT_LENGTH);
}

static bool add_page(pfi_bmfont *builder, int id, const char *file)
{
    if (id < 0 || id >= PFI_BMFONT_MOST_PAGES)
        return pfi_bmfont_fail(builder, "page %d is not within the limit of %d pages", id,
                               PFI_BMFONT_MOST_PAGES);
    if (!*file)
        return pfi_bmfont_fail(builder, "page %d names no file", id);
    builder->page_paths[id] = pfi_path_resolve(&builder->font->arena, builder->file->path, file);
    return builder->page_paths[id];
}

static bool add_character(pfi_bmfont *builder, const int *numbers)
{
    if (numbers[0] < -1 || numbers[0] > PFI_LAST_CODE ||
        !all_within(numbers + 1, 4, 0, PFI_MAX_FONT_LENGTH) || !are_lengths(numbers + 5, 3) ||
        !all_within(numbers + 8, 1, 0, PFI_BMFONT_MOST_PAGES - 1))
        return pfi_bmfont_fail(builder, "a number of char %d is out of range", numbers[0]);
    int channel = numbers[9] == 4 ? 0 : numbers[9] == 2 ? 1 : numbers[9] == 1 ? 2 : 3;
    /* An id of -1 is the font's picture for what it lacks. */
    pfi_character character = {.code = numbers[0] < 0 ? PFI_REPLACEMENT_CODE : numbers[0],
                               .rect = {numbers[1], numbers[2], numbers[3], numbers[4]},
                               .offset = {numbers[5], numbers[6]},
                               .advance = numbers[7],
                               .page = numbers[8] * 4 + channel};
    character.kerning_id = character.code;
    return PFI_PUSH(builder->file->context, builder->characters, character);
}

static bool add_pair(pfi_bmfont *builder, const int *numbers)
{
    size_t most = pfi_most_kerning_pairs(builder->file->context);
    if (!are_lengths(numbers + 2, 1) || builder->pairs.count == most)
        return pfi_bmfont_fail(builder, "a kerning is out of range, or past the limit of %zu",
                               most);
    return !all_within(numbers, 2, 0, PFI_LAST_CODE) ||
           PFI_PUSH(builder->file->context, builder->pairs,
                    (pfi_bmfont_pair){numbers[0], {numbers[1], numbers[2]}});
}

bool pfi_bmfont_add(pfi_bmfont *builder, const pfi_bmfont_tag *tag)
{
    pfi_font *font = builder->font;
    if (tag->kind <= PFI_BMFONT_COMMON && !are_lengths(tag->numbers, 2))
        return pfi_bmfont_fail(builder, "the size, lineHeight or base is out of range");
    switch (tag->kind) {
    case PFI_BMFONT_INFO:
        font->em = abs(tag->numbers[0]); /* its sign says how the generator measured it */
        font->record.name = pfi_arena_string(&font->arena, tag->string);
        return font->record.name;
    case PFI_BMFONT_COMMON:
        font->line_height = tag->numbers[0];
        font->ascent = tag->numbers[1];
        builder->packed = tag->numbers[2];
        builder->alpha_content = tag->numbers[3];
        return true;
    case PFI_BMFONT_PAGE:
        return add_page(builder, tag->numbers[0], tag->string);
    case PFI_BMFONT_CHAR:
        return add_character(builder, tag->numbers);
    case PFI_BMFONT_KERNING:
        break;
    }
    return add_pair(builder, tag->numbers);
}

/* Loads those that are used, and numbers them anew. */
static bool load_pages(pfi_bmfont *builder)
{
    pfi_font *font = builder->font;
    int numbers[4 * PFI_BMFONT_MOST_PAGES] = {0}; /* from 1 */
    for (size_t i = 0; i < builder->characters.count; i++) {
        pfi_character *character = &builder->characters.items[i];
        int page = character->page | (builder->packed ? 0 : 3);
        character->offset.y -= font->ascent;
        character->page = 0;
        if (!character->rect.width || !character->rect.height)
            continue;
        const char *path = builder->page_paths[page / 4];
        if (!path)
            return pfi_bmfont_fail(builder, "char %d is on page %d, which the font lacks",
                                   character->code, page / 4);
        if (!numbers[page]) {
            if (!pfi_font_hold_image(font, pfi_bmfont_page(builder, path, page % 4)))
                return false;
            numbers[page] = ++font->page_count;
        }
        character->page = numbers[page] - 1;
    }
    pfi_font_page *pages = pfi_arena_alloc(&font->arena, font->images.count, sizeof *pages);
    for (size_t i = 0; pages && i < font->images.count; i++)
        pages[i].image = font->images.items[i];
    font->pages = pages;
    return pages;
}

static int compare_pairs(const void *first, const void *second)
{
    const pfi_bmfont_pair *a = first;
    const pfi_bmfont_pair *b = second;
    return a->left != b->left                     ? a->left - b->left
           : a->kerning.right != b->kerning.right ? a->kerning.right - b->kerning.right
                                                  : a->kerning.amount - b->kerning.amount;
}

static bool share_out_pairs(const pfi_bmfont *builder)
{
    pfi_font *font = builder->font;
    size_t count = builder->pairs.count;
    if (!count || !font->record.character_count)
        return true;
    qsort(builder->pairs.items, count, sizeof *builder->pairs.items, compare_pairs);
    pfi_kerning *pairs = pfi_arena_alloc(&font->arena, count, sizeof *pairs);
    for (size_t i = 0; pairs && i < count; i++) {
        pfi_character *left = (pfi_character *)pfi_font_find(font, builder->pairs.items[i].left);
        if (left && !left->pair_count++)
            left->first_pair = font->pair_count;
        if (left)
            pairs[font->pair_count++] = builder->pairs.items[i].kerning;
    }
    font->pairs = pairs;
    return pairs;
}

bool pfi_bmfont_end(pfi_bmfont *builder, bool read)
{
    pfi_font *font = builder->font;
    size_t count = builder->characters.count;
    builder->line = 0;
    if (!font->em)
        font->em = font->line_height;
    read = read && load_pages(builder) &&
           pfi_font_set_characters(font, builder->characters.items, count, builder->file->path) &&
           share_out_pairs(builder);
    /* Some generators count a few that they do not write, so this is no error. */
    if (read && count && (int64_t)count + 1 < builder->promised_characters)
        pfi_log(builder->file->context, PF_LOG_WARNING,
                "%s: it has %zu of the %d characters that it promises, and may be cut short",
                builder->file->path, count, builder->promised_characters);
    pfi_free(builder->file->context, builder->characters.items);
    pfi_free(builder->file->context, builder->pairs.items);
    return read;
}
