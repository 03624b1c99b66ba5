/* The sheets that Aseprite exports. Trimming and packing are undone, so that one gives the same
 * tileset as the sprite that it came from. */
#include "base/numbers.h"
#include "content/tileset.h"
#include "import/aseprite/aseprite.h"
#include "import/aseprite/frame_names.h"
#include "import/aseprite/sheet.h"
#include "import/json_values.h"
#include "import/text.h"

#include <string.h>

typedef struct cutting {
    pf_rect source;  /* in the sheet */
    pf_point corner; /* in the frame */
} cutting;

typedef struct sheet_reader {
    pfi_json_reader in;
    pfi_sheet sheet;
    PFI_ARRAY(cutting) cuttings;
    pf_point size; /* that holds every frame */
    bool skips_frames;
} sheet_reader;

bool pfi_aseprite_sheet_starts(const char *text)
{
    pfi_json_cursor root = pfi_json_start(text);
    const char *frames = pfi_json_find(root, "frames").at;
    return frames && (*frames == '{' || *frames == '[');
}

static pf_point read_pair(const pfi_json_reader *in, const json_t *json, const char *x_key,
                          const char *y_key, pfi_range range)
{
    int x = pfi_json_int(in, json, x_key, range);
    return (pf_point){x, pfi_json_int(in, json, y_key, range)};
}

static pf_rect read_rect(const pfi_json_reader *in, const json_t *json, int low, int high)
{
    pf_point corner = read_pair(in, json, "x", "y", PFI_NEEDED(low, high));
    pf_point size = read_pair(in, json, "w", "h", PFI_NEEDED(0, high));
    return (pf_rect){corner.x, corner.y, size.x, size.y};
}

static void read_frame(sheet_reader *reader, const char *name, const json_t *json)
{
    pfi_json_reader in = pfi_json_within(&reader->in, "frame", name);
    pf_context *context = in.load->context;
    pfi_range side = PFI_OPTIONAL(0, PF_MAX_IMAGE_SIDE, 0);
    cutting cut = {.source =
                       read_rect(&in, pfi_json_object(&in, json, "frame"), 0, PF_MAX_IMAGE_SIDE)};
    cut.corner = read_pair(&in, pfi_json_object(&in, json, "spriteSourceSize"), "x", "y", side);
    pf_point size = read_pair(&in, pfi_json_object(&in, json, "sourceSize"), "w", "h", side);
    if (pfi_json_bool(&in, json, "rotated", false))
        pfi_json_report(&in, PF_ERROR_FORMAT, "rotated frames are not supported");
    reader->size.x = pfi_max(reader->size.x, pfi_max(size.x, cut.corner.x + cut.source.width));
    reader->size.y = pfi_max(reader->size.y, pfi_max(size.y, cut.corner.y + cut.source.height));
    pfi_sheet_frame frame = {pfi_json_int(&in, json, "duration", PFI_OPTIONAL(0, INT32_MAX, 100)),
                             NULL};
    if (PFI_PUSH(context, reader->cuttings, cut))
        (void)PFI_PUSH(context, reader->sheet.frames, frame);
}

static void read_frames(sheet_reader *reader, json_t *frames)
{
    const pfi_json_reader *in = &reader->in;
    size_t count = json_array_size(frames) + json_object_size(frames);
    pfi_named_frame *named = pfi_arena_alloc(&reader->sheet.arena, count, sizeof *named);
    if (!count)
        pfi_json_report(in, PF_ERROR_FORMAT, "the sheet has no frames");
    if (!named)
        return;
    count = 0;
    PFI_EACH_ITEM (frame, in, frames)
        named[count++] = (pfi_named_frame){pfi_json_string(in, frame, "filename"), frame, 0};
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at))
        named[count++] = (pfi_named_frame){json_object_iter_key(at), json_object_iter_value(at), 0};
    if (pfi_number_frames(named, count)) {
        if (json_is_object(frames))
            pfi_restore_frame_order(named, count);
        reader->skips_frames = named[count - 1].number - named[0].number >= (int64_t)count;
    }
    for (size_t i = 0; i < count && pfi_json_ok(in); i++)
        read_frame(reader, named[i].name, named[i].json);
}

static void read_tag(sheet_reader *reader, const json_t *json)
{
    pfi_sheet_tag tag = {.name = pfi_json_string(&reader->in, json, "name")};
    pfi_json_reader in = pfi_json_within(&reader->in, "tag", tag.name);
    tag.from = pfi_json_int(&in, json, "from", PFI_NEEDED(0, INT32_MAX - 1));
    tag.to = pfi_json_int(&in, json, "to", PFI_NEEDED(0, INT32_MAX - 1));
    const char *direction = pfi_json_string(&in, json, "direction");
    int known =
        *direction ? pfi_word_index("forward reverse pingpong pingpong_reverse", direction) : 0;
    if (known < 0)
        pfi_json_warn(&in, "the direction \"%.60s\" is unknown, so it plays forward", direction);
    tag.direction = (pf_play_direction)pfi_max(known, 0);
    const char *text = json_string_value(json_object_get(json, "repeat")); /* as Aseprite has it */
    double repeats = text ? 0 : pfi_json_number(&in, json, "repeat", PFI_OPTIONAL(0, INT32_MAX, 0));
    if (text && !pfi_parse_number(text, &repeats))
        pfi_json_report(&in, PF_ERROR_FORMAT, "\"repeat\" should be a number");
    tag.repeats = (int)pfi_clamp(repeats, 0, INT32_MAX);
    (void)PFI_PUSH(in.load->context, reader->sheet.tags, tag);
}

/* Unlike other editors' colours, it is #RRGGBBAA. */
static pf_color read_color(const pfi_json_reader *in, const json_t *json)
{
    pf_color color = pfi_json_color(in, json, "color", 0);
    return strlen(pfi_json_string(in, json, "color")) == 9 ? color >> 8 | color << 24 : color;
}

static void read_slice(sheet_reader *reader, const json_t *json)
{
    pfi_sheet *sheet = &reader->sheet;
    pfi_sheet_slice slice = {pfi_json_string(&reader->in, json, "name"),
                             .first_key = sheet->keys.count};
    pfi_json_reader in = pfi_json_within(&reader->in, "slice", slice.name);
    slice.user_data.text = pfi_json_string(&in, json, "data");
    slice.user_data.color = read_color(&in, json);
    PFI_EACH_ITEM (item, &in, pfi_json_array(&in, json, "keys")) {
        const int far = PF_MAX_COORDINATE;
        pfi_slice_key key = {.frame = pfi_json_int(&in, item, "frame", PFI_NEEDED(0, INT32_MAX))};
        key.bounds = read_rect(&in, pfi_json_object(&in, item, "bounds"), -far, far);
        const json_t *center = pfi_json_object(&in, item, "center");
        const json_t *pivot = pfi_json_object(&in, item, "pivot");
        key.has_center = center;
        key.has_pivot = pivot;
        if (center)
            key.center = read_rect(&in, center, -far, far);
        if (pivot)
            key.pivot = read_pair(&in, pivot, "x", "y", PFI_NEEDED(-far, far));
        slice.key_count += PFI_PUSH(in.load->context, sheet->keys, key);
    }
    (void)PFI_PUSH(in.load->context, sheet->slices, slice);
}

static void read_events(sheet_reader *reader, const json_t *layer)
{
    const pfi_json_reader *in = &reader->in;
    PFI_EACH_ITEM (cel, in, pfi_json_array(in, layer, "cels")) {
        size_t frame = (size_t)pfi_json_int(in, cel, "frame", PFI_NEEDED(0, INT32_MAX));
        const char *text = pfi_json_string(in, cel, "data");
        if (*text && reader->sheet.frames.items && frame < reader->sheet.frames.count)
            reader->sheet.frames.items[frame].event = text;
    }
}

/* -1 if there is none. */
static int clear_index(const pf_image *image)
{
    for (int i = 0; image->palette && i < 256; i++)
        if (!(image->palette[i] >> 24))
            return i;
    return -1;
}

static void copy_frame(const pf_image *from, cutting cut, pfi_image *to, pf_point corner)
{
    for (int y = 0; y < cut.source.height; y++)
        for (int x = 0; x < cut.source.width; x++) {
            size_t source =
                (size_t)(cut.source.y + y) * (size_t)from->width + (size_t)(cut.source.x + x);
            size_t target = (size_t)(corner.y + cut.corner.y + y) * (size_t)to->record.width +
                            (size_t)(corner.x + cut.corner.x + x);
            if (to->indices)
                to->indices[target] = from->indices[source];
            else
                to->pixels[target] = pfi_image_pixel(from, source);
        }
}

static pfi_image *unpack(const sheet_reader *reader, const pf_image *from)
{
    const pfi_json_reader *in = &reader->in;
    int count = (int)reader->cuttings.count;
    pf_point size = reader->size;
    int columns = pfi_sheet_columns(count, size);
    int clear = clear_index(from);
    pfi_image *image =
        pfi_image_new(in->load->context, (int64_t)columns * size.x,
                      (int64_t)((count + columns - 1) / columns) * size.y,
                      clear < 0 ? 0 : pfi_max(from->palette_size, clear + 1), in->path);
    if (!image)
        return NULL;
    pfi_image_clear(image, clear);
    if (image->palette)
        memcpy(image->palette, from->palette, 256 * sizeof(pf_color));
    for (int i = 0; i < count; i++) {
        cutting cut = reader->cuttings.items[i];
        if (pfi_box_holds((pfi_box){0, 0, from->width, from->height}, pfi_box_of_rect(cut.source)))
            copy_frame(from, cut, image, (pf_point){i % columns * size.x, i / columns * size.y});
        else
            pfi_json_report(in, PF_ERROR_FORMAT,
                            "frame %d lies outside the picture, which is %dx%d", i, from->width,
                            from->height);
    }
    return image;
}

/* Older versions saved the whole path that the picture had on the artist's machine. */
static const char *picture_of(const pfi_json_reader *in, const json_t *meta)
{
    const char *path = pfi_json_string(in, meta, "image");
    if (!*path)
        pfi_json_report(in, PF_ERROR_FORMAT, "the sheet names no \"image\" in its \"meta\"");
    bool absolute = *path == '/' || *path == '\\' || (*path && path[1] == ':');
    for (const char *at = path; absolute && *at; at++)
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    return path;
}

static const pf_tileset *read_sheet(sheet_reader *reader, const json_t *root)
{
    const pfi_json_reader *in = &reader->in;
    const json_t *meta = pfi_json_object(in, root, "meta");
    read_frames(reader, json_object_get(root, "frames"));
    PFI_EACH_ITEM (tag, in, pfi_json_array(in, meta, "frameTags"))
        read_tag(reader, tag);
    if (reader->skips_frames && reader->sheet.tags.count)
        pfi_json_warn(in, "some frames are missing, so its tags may name the wrong ones; export "
                          "it without \"Ignore Empty\"");
    PFI_EACH_ITEM (slice, in, pfi_json_array(in, meta, "slices"))
        read_slice(reader, slice);
    PFI_EACH_ITEM (layer, in, pfi_json_array(in, meta, "layers"))
        read_events(reader, layer);
    const pf_image *picture = pfi_json_picture(in, picture_of(in, meta));
    pfi_image *image = picture ? unpack(reader, picture) : NULL;
    pf_image_release(picture);
    if (!image)
        return NULL;
    const pf_tileset *tileset =
        pfi_sheet_tileset(in->load, &reader->sheet, in->path, image, reader->size);
    pf_image_release(&image->record);
    return tileset;
}

const pf_tileset *pfi_aseprite_sheet(pfi_load *load, const char *path)
{
    pfi_file file;
    if (!pfi_file_open(load->context, path, &file))
        return NULL;
    char *text = pfi_json_read_text(load, &file, "");
    pfi_file_close(&file);
    json_t *root = text ? pfi_json_parse(load, path, 1, text, (size_t)file.size) : NULL;
    pfi_free(load->context, text);
    sheet_reader reader = {{load, path, ""}, .sheet.arena.context = load->context, .size = {1, 1}};
    const pf_tileset *tileset = root ? read_sheet(&reader, root) : NULL;
    pfi_sheet_free(&reader.sheet);
    pfi_free(load->context, reader.cuttings.items);
    json_decref(root);
    return tileset;
}
