#include "base/audio.h"

#ifdef PFI_COMPILE_STB /* where there is no library of it to link */
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#else
#define STB_VORBIS_HEADER_ONLY
#endif
#include <stb_vorbis.h>

bool pfi_vorbis_open(const void *bytes, int size, pfi_vorbis **decoder)
{
    int error;
    *decoder = (pfi_vorbis *)stb_vorbis_open_memory(bytes, size, &error, NULL);
    return *decoder;
}

void pfi_vorbis_close(pfi_vorbis *decoder)
{
    stb_vorbis_close((stb_vorbis *)decoder);
}

int pfi_vorbis_read(pfi_vorbis *decoder, int channels, int16_t *samples, int frames)
{
    return stb_vorbis_get_samples_short_interleaved((stb_vorbis *)decoder, channels, samples,
                                                    frames * channels);
}

bool pfi_vorbis_seek(pfi_vorbis *decoder, int frame)
{
    stb_vorbis *vorbis = (stb_vorbis *)decoder;
    return frame ? stb_vorbis_seek(vorbis, (unsigned)frame) : stb_vorbis_seek_start(vorbis);
}
