#include "import/inflate.h"

#define ZLIB_CONST
#include <limits.h>
#include <zlib.h>
#include <zstd.h>

enum {
    BLOCK_SIZE = 1 << 14,
    ZLIB_OR_GZIP = MAX_WBITS + 32
};

static const char cut_short[] = "it is cut short";

const char *pfi_inflate_zlib(const void *data, size_t size, pfi_take_bytes_fn *take, void *taker)
{
    z_stream stream = {.next_in = data, .avail_in = size < UINT_MAX ? (uInt)size : UINT_MAX};
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    while (status == Z_OK) {
        uint8_t block[BLOCK_SIZE];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_OK && stream.avail_out)
            status = Z_BUF_ERROR;
        if ((status == Z_OK || status == Z_STREAM_END) &&
            !take(taker, block, sizeof block - stream.avail_out))
            status = Z_STREAM_END;
    }
    const char *cause = status == Z_STREAM_END  ? NULL
                        : status == Z_BUF_ERROR ? cut_short
                        : stream.msg            ? stream.msg
                                                : zError(status);
    inflateEnd(&stream);
    return cause;
}

const char *pfi_inflate_zstd(const void *data, size_t size, pfi_take_bytes_fn *take, void *taker)
{
    ZSTD_DStream *stream = ZSTD_createDStream();
    const char *cause = stream ? NULL : "out of memory";
    uint8_t block[BLOCK_SIZE];
    ZSTD_inBuffer in = {data, size, 0};
    ZSTD_outBuffer out = {block, sizeof block, 0};
    for (bool ended = false; !cause && !ended;) {
        size_t status = ZSTD_decompressStream(stream, &out, &in);
        ended = status == 0 && in.pos == in.size;
        if (ZSTD_isError(status)) {
            cause = ZSTD_getErrorName(status);
        } else if (ended || out.pos == out.size) {
            ended |= !take(taker, block, out.pos);
            out.pos = 0;
        } else if (in.pos == in.size) {
            cause = cut_short;
        }
    }
    ZSTD_freeDStream(stream);
    return cause;
}
