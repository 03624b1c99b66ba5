/* Small files that ask for too much. `playfield check` must name the cause and give 1, with 1 GB of
 * address space. */
#include "import/aseprite_files.h"
#include "import/ldtk_files.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#define MAP(width, height)                                                                         \
    "<map orientation='orthogonal' tilewidth='2' tileheight='2' width='" #width                    \
    "' height='" #height "'>"
#define ITSELF "a includes itself"
#define ONE_LOAD "bytes of memory for one load"

static double slowest;

static void become_check(const char *path)
{
#ifdef NDEBUG /* the sanitizers reserve far more */
    setrlimit(RLIMIT_AS, &(struct rlimit){1000000000, 1000000000});
#endif
    alarm(60);
    if (freopen("out", "w", stdout) && freopen("errors", "w", stderr))
        execl(PLAYFIELD_COMMAND, "playfield", "check", path, (char *)NULL);
    _exit(99);
}

#define assert_refused(path, cause) assert_refused_at(path, cause, __LINE__)
static void assert_refused_at(const char *path, const char *cause, int line)
{
    fflush(NULL);
    double start = pf_clock_now();
    pid_t child = fork();
    if (!child)
        become_check(path);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_contains_at(scratch_read("errors"), cause, __FILE__, line);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    slowest = fmax(slowest, pf_clock_now() - start);
}

/* Adds a text to the file "a" that many times. Each ' becomes ". */
static void add(int times, const char *text)
{
    FILE *file = fopen("a", "ab");
    char *quoted = strdup(text);
    assert_true(file && quoted);
    for (char *at = quoted; at && (at = strchr(at, '\''));)
        *at = '"';
    while (file && quoted && times--)
        fputs(quoted, file);
    free(quoted);
    assert_true(file && !fclose(file));
}

static void start(const char *text)
{
    write_text("a", "%s", text);
}

#define assert_text_refused(text, cause) (start(text), assert_refused("a", cause))

static void put_big_endian(uint8_t *bytes, size_t number)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
}

static size_t end_png_chunk(uint8_t *chunk, const char *type, size_t size)
{
    put_big_endian(chunk, size);
    memcpy(chunk + 4, type, 4);
    put_big_endian(chunk + 8 + size, crc32(0, chunk + 4, (uInt)size + 4));
    return size + 12;
}

/* Black and white, at one bit a pixel. It has the pixels of `rows` rows. */
static void write_png(const char *path, size_t side, size_t rows)
{
    static uint8_t file[1 << 16] = "\x89PNG\r\n\x1a\n";
    put_big_endian(file + 16, side);
    put_big_endian(file + 20, side);
    file[24] = 1;
    size_t size = 8 + end_png_chunk(file + 8, "IHDR", 13);
    uint8_t *zeros = calloc(rows + 1, (side + 7) / 8 + 1);
    uLongf packed = sizeof file - 100;
    assert_int_equal(compress(file + size + 8, &packed, zeros, rows * ((side + 7) / 8 + 1)), Z_OK);
    free(zeros);
    size += end_png_chunk(file + size, "IDAT", packed);
    size += end_png_chunk(file + size, "IEND", 0);
    write_damaged(path, file, size);
}

static void vast_declared_sizes(void **state)
{
    (void)state;
    assert_text_refused(MAP(100000, 100000) "</map>", "past the limit");
    assert_text_refused(MAP(2, 2) "<layer width='99999' height='99999'><data encoding='csv'>0"
                                  "</data></layer></map>",
                        "past the limit");
    assert_text_refused("<tileset tilewidth='2' tileheight='2' tilecount='200000000'>"
                        "<image source='tiles.png'/></tileset>",
                        "past the limit");
    assert_text_refused(ONE_LEVEL("{'__identifier':'V','__type':'IntGrid','__gridSize':1,"
                                  "'__cWid':99999,'__cHei':99999,'layerDefUid':2,'intGridCsv':[]}"),
                        "0 values");
    write_png("a", 30000, 0);
    assert_refused("a", "past the limit");
    write_png("a", 16384, 0);
    assert_refused("a", ONE_LOAD);
    ase file;
    ase_begin(&file, 65535, 65535, 32, 0);
    ase_save(&file);
    assert_refused("a.aseprite", "past the limit");
    start(TMJ);
    assert_int_equal(truncate("a", 1 << 29), 0);
    assert_refused("a", "past the limit");
    assert_int_equal(truncate("a", (off_t)1 << 31), 0);
    assert_refused("a", "past the limit");
}

static void zero_tile_sizes(void **state)
{
    (void)state;
    assert_text_refused("<map orientation='orthogonal' width='2' height='2' tilewidth='0' "
                        "tileheight='0'/>",
                        "tilewidth");
    assert_text_refused(
        "<tileset tilewidth='0' tileheight='0'><image source='tiles.png'/></tileset>", "size");
    assert_text_refused(ONE_LEVEL(TILE_LAYER(0, "", "")), "__gridSize");
}

static void deep_nesting(void **state)
{
    (void)state;
    static const char *const texts[][2] = {
        {TMX, "<group>"},
        {TMX, "<unknown>"},
        {TMX, "<properties><property name='a' type='class'>"},
        {TMJ "'layers':[", "{'type':'group','layers':["},
        {"{'jsonVersion':'1.5.3','defs':", "["},
        {"{'frames':[],'meta':{'image':'tiles.png','app':", "{'a':"}};
    for (int i = 0; i < COUNT(texts); i++) {
        start(texts[i][0]);
        add(200000, texts[i][1]);
        assert_refused("a", "nested past the limit");
    }
}

/* A layer of 4096x4096 cells that all hold `gid`, in a few kilobytes. */
static const char *squeezed_layer(int side, uint32_t gid)
{
    static char layer[40000];
    char text[36000];
    uint8_t packed[24000];
    uint32_t *cells = malloc(sizeof *cells << 24);
    for (int i = 0; cells && i < 1 << 24; i++)
        cells[i] = gid;
    size_t size = ZSTD_compress(packed, sizeof packed, cells, sizeof *cells << 24, 1);
    free(cells);
    assert_false(ZSTD_isError(size));
    snprintf(layer, sizeof layer,
             "<layer width='%d' height='%d'><data encoding='base64' compression='zstd'>%s</data>"
             "</layer>",
             side, side, to_base64(packed, size, text));
    return layer;
}

static void compression_bombs(void **state)
{
    (void)state;
    start(TMX TILES);
    add(1, squeezed_layer(2, 1));
    assert_refused("a", "more tiles than its 2x2 cells");
    for (uint32_t gid = 0; gid < 2; gid++) {
        start(MAP(4096, 4096) TILES);
        add(100, squeezed_layer(4096, gid));
        add(1, "</map>");
        assert_refused("a", "past the limit");
    }

    start(TMX);
    for (int i = 0; i < 20; i++) {
        char name[16], layer[80];
        snprintf(name, sizeof name, "%d.png", i);
        write_png(name, 4095, 4095);
        snprintf(layer, sizeof layer, "<imagelayer><image source='%s'/></imagelayer>", name);
        add(1, layer);
    }
    add(1, "</map>");
    assert_refused("a", ONE_LOAD);
}

static void things_that_multiply(void **state)
{
    (void)state;
    assert_text_refused(
        "<!DOCTYPE map [<!ENTITY a 'aaaaaaaa'><!ENTITY b '&a;&a;&a;&a;&a;&a;'>]>" TMX "&b;</map>",
        "entities");

    start("<template><object><polygon points='");
    add(100000, "0,0 ");
    add(1, "1,1'/></object></template>");
    assert_int_equal(rename("a", "a.tx"), 0);
    start(TMX "<objectgroup>");
    add(100000, "<object template='a.tx'/>");
    add(1, "</objectgroup></map>");
    assert_refused("a", ONE_LOAD);

    start(TMX);
    add(1000, "<tileset firstgid='1' tilewidth='2' tileheight='2' tilecount='1000000'>"
              "<image source='tiles.png'/></tileset>");
    add(1, "</map>");
    assert_refused("a", ONE_LOAD);

    start("<tileset tilewidth='2' tileheight='2'><image source='tiles.png'/><tile id='0' type='a'>"
          "<properties><property name='event' value='");
    add(1000000, "e");
    add(1, "'/></properties><animation>");
    add(100000, "<frame tileid='0' duration='1'/>");
    add(1, "</animation></tile></tileset>");
    assert_refused("a", ONE_LOAD);

    ase file;
    ase_begin(&file, 1024, 1024, 32, GROUPS_BLEND);
    for (int i = 0; i < 60; i++)
        ase_layer(&file, VISIBLE, LAYERS, 0, 0, 255);
    for (int i = 0; i < 60; i++)
        ase_frame(&file, 100);
    ase_save(&file);
    assert_refused("a.aseprite", "past the limit");

    write_text("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!b", "%s", "");
    assert_text_refused("{'type':'world','patterns':[{'regexp':'^(a+)+(b)'}]}", "limit");
}

static void entities_that_each_need_a_large_picture(void **state)
{
    (void)state;
    char entities[8192] = "";
    for (int i = 0; i < 20; i++)
        snprintf(entities + strlen(entities), sizeof entities - strlen(entities),
                 "%s{'__identifier':'A','iid':'%d','defUid':4,'px':[0,0],'width':%d,'height':4000,"
                 "'__tile':{'tilesetUid':1,'x':0,'y':0,'w':2,'h':2}}",
                 i ? "," : "", i, 4000 + i);
    write_text("a",
               PROJECT(DEFS("", "{'uid':4,'tileRenderMode':'Repeat'}"),
                       LEVEL("A", "", ENTITY_LAYER("%s"))),
               entities);
    assert_refused("a", ONE_LOAD);
}

static void files_that_include_themselves(void **state)
{
    (void)state;
    assert_text_refused(TMX "<tileset firstgid='1' source='a'/></map>", ITSELF);
    assert_text_refused("<tileset source='a'/>", ITSELF);
    assert_text_refused("<template><object template='a'/></template>", ITSELF);
    assert_text_refused("<template><tileset firstgid='1' source='a'/><object gid='1'/></template>",
                        ITSELF);
    assert_text_refused("<tileset tilewidth='2' tileheight='2'><image source='a'/></tileset>",
                        "not a PNG");
    assert_text_refused("{'type':'world','maps':[{'fileName':'a','x':0,'y':0}]}", ITSELF);
    assert_text_refused(PROJECT(PLAIN_DEFS, "{'identifier':'A','iid':'a','pxWid':4,'pxHei':2,"
                                            "'layerInstances':null,'externalRelPath':'a'}"),
                        "is missing");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_refused("loop", "symbolic links");
}

static void pipes_and_devices(void **state)
{
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(mkfifo("pipe.pack", 0600), 0);
    assert_refused("pipe", "not a regular file");
    assert_refused("pipe.pack", "not a regular file");
    assert_refused("/dev/zero", "not a regular file");
    assert_text_refused(TMX "<tileset firstgid='1' source='pipe'/></map>", "not a regular file");
    assert_text_refused(TMX "<imagelayer><image source='/dev/zero'/></imagelayer></map>",
                        "not a regular file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(vast_declared_sizes),
        folder_test(zero_tile_sizes),
        folder_test(deep_nesting),
        folder_test(compression_bombs),
        folder_test(things_that_multiply),
        folder_test(files_that_include_themselves),
        folder_test(entities_that_each_need_a_large_picture),
        folder_test(pipes_and_devices),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    printf("The slowest refusal took %.2f s.\n", slowest);
    return failures;
}
