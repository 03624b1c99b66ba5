/* Writes a map, whether it was imported or generated. */
#include "content/fingerprint.h"
#include "content/pack/writer.h"

#include <stdlib.h>

bool pfi_map_draft_begin(pf_pack_writer *writer, pfi_map *map, const char *name, pf_file_kind kind)
{
    pfi_map_draft *draft = &writer->map;
    *draft = (pfi_map_draft){
        .map = map, .name = name, .kind = kind, .encoder = pfi_writer_encoder(writer, name)};
    draft->encoder.catalog = &map->catalog;
    return pfi_draft_begin(&draft->scratch, writer->context, writer->settings.path);
}

void pfi_map_draft_free(pfi_map_draft *draft)
{
    if (!draft->map)
        return;
    pf_context *context = draft->encoder.context;
    pfi_draft_end(&draft->scratch, false);
    pfi_free(context, draft->chunks.items);
    pfi_free(context, draft->objects.items);
    pfi_free(context, draft->encoder.bytes.items);
    pf_map_release(&draft->map->record);
    *draft = (pfi_map_draft){0};
}

bool pfi_map_draft_chunk(pf_pack_writer *writer, int layer, const pfi_chunk *chunk)
{
    if (pfi_chunk_empty(chunk))
        return true;
    uint8_t planes[PFI_CHUNK_SIZE];
    pfi_chunk_to_planes(chunk, planes);
    writer->map.sum_of_parts += pfi_chunk_hash(layer, chunk);
    pfi_key key = {(uint64_t)layer, pfi_place_key((pf_point){chunk->x, chunk->y})};
    pfi_piece piece;
    return pfi_write_piece(writer, planes, sizeof planes, &piece) &&
           PFI_PUSH(writer->context, writer->map.chunks, pfi_piece_entry(key, piece));
}

bool pfi_map_draft_object(pf_pack_writer *writer, pfi_sector_item item)
{
    pfi_map_draft *draft = &writer->map;
    pfi_encoder *encoder = &draft->encoder;
    encoder->bytes.count = 0;
    pfi_encode_unsigned(encoder, (uint64_t)item.layer);
    pfi_encode_unsigned(encoder, (uint64_t)item.index);
    pfi_encode_record(encoder, &pfi_object_schema, item.object);
    if (encoder->failed)
        return false;
    pfi_object_note note = {.order = pfi_object_order(item.layer, item.index),
                            .scratch_at = pfi_draft_size(&draft->scratch),
                            .sector =
                                pfi_sector_of(draft->map->layers.items[item.layer], item.object),
                            .size = (uint32_t)encoder->bytes.count,
                            .id = (uint32_t)item.object->id,
                            .name = pfi_word_key(item.object->name),
                            .class_name = pfi_word_key(item.object->class_name)};
    pfi_map_note_sector(draft->map, note.sector);
    draft->sum_of_parts += pfi_item_hash(draft->map, item);
    return PFI_PUSH(writer->context, draft->objects, note) &&
           pfi_draft_append(&draft->scratch, encoder->bytes.items, encoder->bytes.count);
}

/* Goes through the notes of a map's objects, for one index. */
typedef struct note_walk {
    pf_pack_writer *writer;
    pfi_map_index index;
    size_t next;
} note_walk;

static int by_key_then_order(const void *first, const void *second)
{
    const pfi_object_note *a = first;
    const pfi_object_note *b = second;
    return pfi_key_compare((pfi_key){a->key, a->order}, (pfi_key){b->key, b->order});
}

static void sort_notes(pfi_map_draft *draft, pfi_map_index index)
{
    bool sorted = true;
    for (size_t i = 0; i < draft->objects.count; i++) {
        pfi_object_note *note = &draft->objects.items[i];
        note->key = index == PFI_INDEX_SECTORS   ? pfi_place_key(note->sector)
                    : index == PFI_INDEX_IDS     ? note->id
                    : index == PFI_INDEX_NAMES   ? note->name
                    : index == PFI_INDEX_CLASSES ? note->class_name
                                                 : note->order;
        sorted = sorted && (!i || by_key_then_order(note - 1, note) < 0);
    }
    if (!sorted)
        qsort(draft->objects.items, draft->objects.count, sizeof *draft->objects.items,
              by_key_then_order);
}

static bool write_sector(pf_pack_writer *writer, const pfi_object_note *notes, size_t count,
                         pfi_piece *piece)
{
    pfi_encoder *encoder = &writer->map.encoder;
    encoder->bytes.count = 0;
    pfi_encode_unsigned(encoder, count);
    for (size_t i = 0; i < count; encoder->bytes.count += notes[i++].size)
        if (encoder->failed ||
            !PFI_RESERVE(writer->context, encoder->bytes, encoder->bytes.count + notes[i].size) ||
            !pfi_draft_read(&writer->map.scratch, notes[i].scratch_at,
                            encoder->bytes.items + encoder->bytes.count, notes[i].size))
            return false;
    return pfi_write_piece(writer, encoder->bytes.items, encoder->bytes.count, piece);
}

static bool next_sector(void *source, pfi_tree_entry *entry)
{
    note_walk *walk = source;
    const pfi_map_draft *draft = &walk->writer->map;
    if (walk->next == draft->objects.count)
        return false;
    const pfi_object_note *first = &draft->objects.items[walk->next];
    size_t count = 0;
    for (; walk->next < draft->objects.count && first[count].key == first->key; walk->next++)
        count++;
    pfi_piece piece = {0};
    bool written = write_sector(walk->writer, first, count, &piece);
    *entry = pfi_piece_entry((pfi_key){0, first->key}, piece);
    return pfi_writer_result(walk->writer, written);
}

static bool next_object(void *source, pfi_tree_entry *entry)
{
    note_walk *walk = source;
    const pfi_map_draft *draft = &walk->writer->map;
    bool by_word = walk->index >= PFI_INDEX_NAMES;
    while (by_word && walk->next < draft->objects.count && !draft->objects.items[walk->next].key)
        walk->next++;
    if (walk->next == draft->objects.count)
        return false;
    const pfi_object_note *note = &draft->objects.items[walk->next];
    if (walk->next++ && !by_word && note[-1].key == note->key)
        return pfi_writer_result(walk->writer, pfi_fail(walk->writer->context, PF_ERROR_ARGUMENT,
                                                        "%s: two objects have the id %d",
                                                        draft->name, (int)note->id));
    *entry = (pfi_tree_entry){
        by_word ? (pfi_key){note->key, note->order} : (pfi_key){0, note->key},
        {(uint64_t)(int64_t)note->sector.x, (uint64_t)(int64_t)note->sector.y, note->order}};
    return true;
}

static bool write_indexes(pf_pack_writer *writer, pfi_piece *roots)
{
    pfi_map_draft *draft = &writer->map;
    const pfi_tree_entry *repeated;
    if (!pfi_write_entries(writer, draft->chunks.items, draft->chunks.count,
                           &roots[PFI_INDEX_CHUNKS], &repeated)) {
        if (!repeated)
            return false;
        pf_point at = pfi_key_place(repeated->key.minor);
        return pfi_fail(writer->context, PF_ERROR_ARGUMENT,
                        "%s: chunk %d,%d of layer %d was given twice", draft->name, at.x, at.y,
                        (int)repeated->key.major);
    }
    for (pfi_map_index index = PFI_INDEX_SECTORS; index < PFI_INDEX_COUNT; index++) {
        sort_notes(draft, index);
        if (!pfi_write_tree(writer, index == PFI_INDEX_SECTORS ? next_sector : next_object,
                            &(note_walk){writer, index, 0}, &roots[index]))
            return false;
    }
    return true;
}

bool pfi_map_draft_finish(pf_pack_writer *writer)
{
    pfi_map_draft *draft = &writer->map;
    const pf_map *map = &draft->map->record;
    pfi_piece *tilesets =
        pfi_arena_alloc(&writer->arena, (size_t)map->tileset_count, sizeof *tilesets);
    pfi_stored_map stored = {.hash = pfi_map_hash_with(draft->map, draft->sum_of_parts),
                             .tileset_count = map->tileset_count,
                             .tilesets = tilesets,
                             .sectors = draft->map->sector_box};
    bool written = tilesets && write_indexes(writer, stored.indexes);
    for (int i = 0; written && i < map->tileset_count; i++)
        written = pfi_write_tileset(writer, map->tilesets[i], &tilesets[i]);
    if (written) {
        pfi_encoder encoder = pfi_writer_encoder(writer, draft->name);
        pfi_encode_record(&encoder, &pfi_map_head_schema, &stored);
        pfi_encode_record(&encoder, &pfi_map_schema, draft->map);
        pfi_packed_file file = {.stored = {.name = draft->name, .kind = (int)draft->kind},
                                .grid_bounds = map->grid_bounds};
        written = pfi_write_encoded(&encoder, &file.stored.body) && pfi_writer_list(writer, file);
    }
    pfi_map_draft_free(draft);
    return written;
}
