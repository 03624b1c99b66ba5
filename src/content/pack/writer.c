#include "content/pack/writer.h"

#include "base/files.h"
#include "content/pack/squeeze.h"

static bool write_piece(pf_pack_writer *writer, const void *bytes, size_t size, bool plain,
                        pfi_piece *piece)
{
    if (size > PFI_LARGEST_PIECE)
        return pfi_fail(writer->context, PF_ERROR_LIMIT,
                        "%s: a piece of %zu bytes is past the limit of %d", writer->settings.path,
                        size, PFI_LARGEST_PIECE);
    if (!PFI_RESERVE(writer->context, writer->squeezed, size))
        return false;
    size_t squeezed = plain ? 0 : pfi_squeeze(bytes, size, writer->squeezed.items);
    const uint8_t *stored = squeezed ? writer->squeezed.items : bytes;
    *piece = (pfi_piece){pfi_draft_size(&writer->draft), (uint32_t)(squeezed ? squeezed : size),
                         (uint32_t)size};
    uint32_t checksum = pfi_piece_checksum(*piece, stored);
    uint8_t seal[PFI_CHECKSUM_SIZE];
    pfi_store_le(seal, sizeof seal, checksum);
    writer->digest = pfi_hash_add(writer->digest, checksum);
    return pfi_draft_append(&writer->draft, stored, piece->stored) &&
           pfi_draft_append(&writer->draft, seal, sizeof seal);
}

bool pfi_write_piece(pf_pack_writer *writer, const void *bytes, size_t size, pfi_piece *piece)
{
    return write_piece(writer, bytes, size, false, piece);
}

bool pfi_write_strip(pf_pack_writer *writer, const void *bytes, size_t size, pfi_piece *piece)
{
    return write_piece(writer, bytes, size, writer->settings.for_zipping, piece);
}

static bool store_image(pfi_encoder *encoder, const pf_image *image, pfi_piece *piece)
{
    return pfi_write_image(encoder->user, image, piece);
}

static const char *store_path(pfi_encoder *encoder, const char *path, bool is_property)
{
    if (is_property && !strstr(path, "://") &&
        !pfi_writer_want(encoder->user, (pfi_wanted){path, .optional = true}))
        return NULL;
    return pfi_writer_name(encoder->user, path);
}

pfi_encoder pfi_writer_encoder(pf_pack_writer *writer, const char *subject)
{
    return (pfi_encoder){.context = writer->context,
                         .subject = subject,
                         .user = writer,
                         .store_image = store_image,
                         .store_path = store_path};
}

bool pfi_write_encoded(pfi_encoder *encoder, pfi_piece *piece)
{
    bool written = !encoder->failed && pfi_write_piece(encoder->user, encoder->bytes.items,
                                                       encoder->bytes.count, piece);
    pfi_free(encoder->context, encoder->bytes.items);
    return written;
}

bool pfi_write_record(pf_pack_writer *writer, const char *subject, const pfi_schema *schema,
                      const void *record, pfi_piece *piece)
{
    pfi_encoder encoder = pfi_writer_encoder(writer, subject);
    pfi_encode_record(&encoder, schema, record);
    return pfi_write_encoded(&encoder, piece);
}

const char *pfi_writer_name(pf_pack_writer *writer, const char *path)
{
    if (!writer->settings.root)
        writer->settings.root = ".";
    size_t room = pfi_path_relative_room(writer->settings.root, path);
    if (!PFI_RESERVE(writer->context, writer->name, room))
        return NULL;
    pfi_path_relative(writer->settings.root, path, writer->name.items);
    return writer->name.items;
}

const char *pfi_writer_new_name(pf_pack_writer *writer, const char *name, const char *caller)
{
    const char *tidy = pfi_path_resolve(&writer->arena, "", name ? name : "");
    if (!tidy)
        return NULL;
    if (strcmp(tidy, ".") == 0 || strstr(tidy, "://"))
        pfi_report(writer->context, PF_ERROR_ARGUMENT, "%s: give a name, as of a file", caller);
    else if (pfi_names_find(&writer->files_by_name, tidy) ||
             (writer->map.map && strcmp(writer->map.name, tidy) == 0))
        pfi_report(writer->context, PF_ERROR_ARGUMENT, "%s: %s has a %s already", caller,
                   writer->settings.path, tidy);
    else
        return tidy;
    return NULL;
}

const pfi_packed_file *pfi_writer_find(const pf_pack_writer *writer, const char *name, int kind)
{
    const pfi_packed_file *file = pfi_names_find(&writer->files_by_name, name);
    while (file && file->stored.kind != kind)
        file = file->namesake;
    return file;
}

bool pfi_writer_list(pf_pack_writer *writer, pfi_packed_file file)
{
    if (pfi_writer_find(writer, file.stored.name, file.stored.kind))
        return true;
    pfi_packed_file *first =
        (pfi_packed_file *)pfi_names_find(&writer->files_by_name, file.stored.name);
    file.namesake = first ? first->namesake : NULL;
    file.stored.name = pfi_arena_string(&writer->arena, file.stored.name);
    const pfi_packed_file *copy =
        file.stored.name ? pfi_arena_copy(&writer->arena, &file, 1, sizeof file) : NULL;
    if (!copy || !PFI_PUSH(writer->context, writer->files, copy))
        return false;
    if (first)
        first->namesake = copy;
    return first || pfi_names_add(&writer->files_by_name, file.stored.name, copy);
}

static bool begin(pf_pack_writer *writer)
{
    pf_pack_desc *settings = &writer->settings;
    if (!settings->path)
        return pfi_fail(writer->context, PF_ERROR_ARGUMENT, "pf_pack_begin: no path was given");
    size_t length = strlen(settings->path);
    if (length < 5 || pfi_pack_prefix(settings->path, length - 5) != length)
        return pfi_fail(writer->context, PF_ERROR_ARGUMENT, "%s: the name of a pack ends in .pack",
                        settings->path);
    settings->path = pfi_arena_string(&writer->arena, settings->path);
    if (!settings->path || (settings->root && !(settings->root = pfi_path_resolve(
                                                    &writer->arena, "", settings->root))))
        return false;
    const uint8_t header[PFI_HEADER_SIZE] = {0};
    return pfi_draft_begin(&writer->draft, writer->context, settings->path) &&
           pfi_draft_append(&writer->draft, header, sizeof header);
}

pf_pack_writer *pf_pack_begin_sized(pf_context *context, const pf_pack_desc *desc, size_t desc_size)
{
    pf_pack_writer *writer = context ? pfi_alloc(context, 1, sizeof *writer) : NULL;
    if (!writer)
        return NULL;
    writer->context = writer->arena.context = context;
    writer->files_by_name.arena.context = writer->wanted_paths.arena.context = context;
    pfi_read_desc(&writer->settings, sizeof writer->settings, desc, desc_size);
    if (begin(writer))
        return writer;
    pf_pack_cancel(writer);
    return NULL;
}

/* The only world; or if there is none, the only map; or "". */
static const char *obvious_main(const pf_pack_writer *writer)
{
    for (int kind = PF_FILE_WORLD; kind >= PF_FILE_MAP; kind--) {
        const char *name = NULL;
        for (size_t i = 0; i < writer->files.count; i++) {
            const pfi_stored_file *file = &writer->files.items[i]->stored;
            if (file->kind == kind && !file->same_as)
                name = name ? "" : file->name;
        }
        if (name)
            return name;
    }
    return "";
}

static bool write_directory(pf_pack_writer *writer, pfi_piece *root)
{
    size_t count = writer->files.count;
    pfi_tree_entry *entries = pfi_arena_alloc(&writer->arena, count, sizeof *entries);
    for (size_t i = 0; entries && i < count; i++) {
        const pfi_stored_file *file = &writer->files.items[i]->stored;
        pfi_piece piece;
        if (!pfi_write_record(writer, file->name, &pfi_file_schema, file, &piece))
            return false;
        entries[i] = pfi_piece_entry((pfi_key){pfi_name_key(file->name), i}, piece);
    }
    const pfi_tree_entry *repeated;
    return entries && pfi_write_entries(writer, entries, count, root, &repeated);
}

static bool seal(pf_pack_writer *writer)
{
    if (writer->map.map)
        return pfi_fail(writer->context, PF_ERROR_ARGUMENT, "pf_pack_finish: map %s was not ended",
                        writer->map.name);
    if (!pfi_writer_gather(writer))
        return false;
    pfi_stored_root root = {.main = writer->main ? writer->main : obvious_main(writer)};
    pfi_pack_header header = {.version = PFI_PACK_VERSION};
    if (!write_directory(writer, &root.directory) ||
        !pfi_write_record(writer, writer->settings.path, &pfi_root_schema, &root, &header.root))
        return false;
    header.size = pfi_draft_size(&writer->draft);
    header.digest = writer->digest;
    uint8_t bytes[PFI_HEADER_SIZE];
    pfi_header_write(&header, bytes);
    return pfi_draft_amend(&writer->draft, 0, bytes, sizeof bytes);
}

bool pf_pack_finish(pf_pack_writer *writer)
{
    bool written = pfi_writer_usable(writer) && seal(writer) && pfi_draft_end(&writer->draft, true);
    pf_pack_cancel(writer);
    return written;
}

void pf_pack_cancel(pf_pack_writer *writer)
{
    if (!writer)
        return;
    pf_context *context = writer->context;
    pfi_map_draft_free(&writer->map);
    pfi_draft_end(&writer->draft, false);
    pfi_free(context, writer->squeezed.items);
    pfi_free(context, writer->name.items);
    pfi_free(context, writer->files.items);
    pfi_names_free(&writer->files_by_name);
    pfi_free(context, writer->assets.items);
    pfi_table_free(context, &writer->asset_places);
    pfi_free(context, writer->wanted.items);
    pfi_names_free(&writer->wanted_paths);
    pfi_arena_free(&writer->arena);
    pfi_free(context, writer);
}
