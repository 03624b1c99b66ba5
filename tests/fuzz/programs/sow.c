/* Writes seeds of the engine's own formats into the current folder. */
#include "fuzz/targets.h"
#include "support/scratch.h"

#include <stdio.h>

static void write_out(const char *path)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "sown-%d", count++);
    pf_bytes file = disk_get(path);
    assert_non_null(file.data);
    write_bytes(name, file.data, file.size);
}

int main(void)
{
    static const char *const sources[] = {"level.tmx", "land.world", "game.ldtk", "hero.json",
                                          "text.fnt",  "coin.tx",    "tiles.png"};
    static const char *const played[] = {"seed.replay", "seed.keys", "saves/slot-a.save",
                                         "saves/slot-c.save", "saves/options.save"};
    disk_fill(FILES);
    pf_context_desc desc = disk_hooks();
    pf_context *context = pf_context_create(&desc);
    for (int i = 0; i < COUNT(sources); i++) {
        pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "seed.pack"});
        pf_pack_add(writer, sources[i]);
        assert_true(pf_pack_finish(writer));
        write_out("seed.pack");
    }
    play_for_seeds(context);
    for (int i = 0; i < COUNT(played); i++)
        write_out(played[i]);
    pf_context_destroy(context);
    disk_clear();
    return 0;
}
