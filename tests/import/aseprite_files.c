#include "aseprite_files.h"

#include <string.h>
#include <zlib.h>

static void set(ase *file, size_t at, size_t size, size_t value)
{
    for (size_t i = 0; i < size; i++)
        file->bytes[at + i] = (uint8_t)(value >> 8 * i);
}

static void append(ase *file, size_t size, size_t value)
{
    assert_true(file->size + size <= sizeof file->bytes);
    set(file, file->size, size, value);
    file->size += size;
    set(file, 0, 4, file->size);
    if (file->frame_at)
        set(file, file->frame_at, 4, file->size - file->frame_at);
    if (file->chunk_at)
        set(file, file->chunk_at, 4, file->size - file->chunk_at);
}

static void append_bytes(ase *file, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        append(file, 1, ((const uint8_t *)bytes)[i]);
}

void ase_put(ase *file, const char *layout, ...)
{
    va_list arguments;
    va_start(arguments, layout);
    for (; *layout; layout++) {
        if (*layout == '.') {
            append(file, 1, 0);
        } else if (*layout == 's') {
            const char *text = va_arg(arguments, const char *);
            append(file, 2, strlen(text));
            append_bytes(file, text, strlen(text));
        } else if (*layout == 'c') {
            pf_color c = va_arg(arguments, pf_color);
            append(file, 4, (c & 0xff00ff00U) | (c >> 16 & 255) | (c & 255) << 16);
        } else {
            append(file,
                   *layout == 'b'   ? 1
                   : *layout == 'w' ? 2
                                    : 4,
                   (size_t)va_arg(arguments, int));
        }
    }
    va_end(arguments);
}

void ase_put_packed(ase *file, const void *bytes, size_t size)
{
    uint8_t packed[256];
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, bytes, size), Z_OK);
    append_bytes(file, packed, packed_size);
}

void ase_begin(ase *file, int width, int height, int depth, int flags)
{
    *file = (ase){.size = 0};
    ase_put(file, "....w..wwwd", 0xa5e0, width, height, depth, flags);
    file->size = 128;
    ase_frame(file, 100);
}

void ase_frame(ase *file, int milliseconds)
{
    file->bytes[6]++;
    file->frame_at = file->size;
    file->chunk_at = 0;
    ase_put(file, "....w..w......", 0xf1fa, milliseconds);
}

void ase_chunk(ase *file, int type)
{
    file->bytes[file->frame_at + 6]++;
    file->chunk_at = file->size;
    ase_put(file, "....w", type);
}

void ase_layer(ase *file, int flags, int type, int depth, int blend, int opacity)
{
    ase_chunk(file, 0x2004);
    ase_put(file, "www....wb...s", flags, type, depth, blend, opacity, "Layer");
    if (type == TILEMAP)
        ase_put(file, "d", 0);
}

void ase_cel(ase *file, int layer, pf_point at, int opacity, int type, int z_index)
{
    ase_chunk(file, 0x2005);
    ase_put(file, "wwwbww.....", layer, at.x, at.y, opacity, type, z_index);
}

void ase_dot(ase *file, int layer, int x, int z_index, pf_color color)
{
    ase_cel(file, layer, (pf_point){x, 0}, 255, 0, z_index);
    ase_put(file, "wwc", 1, 1, color);
}

void ase_save(const ase *file)
{
    write_bytes("a.aseprite", file->bytes, file->size);
}
