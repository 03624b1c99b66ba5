/* The load suite: one huge map, as TMX against its parser alone, and as JSON. */
#include "suite.h"

#include "load/map_files.h"
#include "memory.h"
#include "timing.h"

#include <playfield/playfield.h>

#include <expat.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SIDE = 4096,
    ROUNDS = 9,
    BLOCK_BYTES = 64 << 10
};

#define TMX_PATH BUILD_FOLDER "/load.tmx"
#define JSON_PATH BUILD_FOLDER "/load.tmj"

static void write_maps(void)
{
    write_sheet();
    FILE *file = begin_file(TMX_PATH);
    put_tmx_head(file, SIDE);
    put_tmx_tileset(file, 0);
    put_tmx_layer(file, 0, SIDE, 1);
    fputs("</map>\n", file);
    end_file(file);

    file = begin_file(JSON_PATH);
    fprintf(file,
            "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,"
            "\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"name\":\"set\","
            "\"tilewidth\":16,\"tileheight\":16,\"image\":\"" SHEET_NAME "\"}],\"layers\":[{"
            "\"type\":\"tilelayer\",\"name\":\"layer 0\",\"width\":%d,\"height\":%d,\"data\":[",
            SIDE, SIDE, SIDE, SIDE);
    put_cells(file, SIDE, 1);
    fputs("]}]}\n", file);
    end_file(file);
}

/* Both return milliseconds, and end the program if they fail. */
static double time_load(const char *path)
{
    pf_context *context = required(pf_context_create(NULL));
    double start = thread_microseconds();
    const pf_map *map = pf_map_load(context, path);
    double elapsed = thread_microseconds() - start;
    if (!map || !pf_map_layer_tile(pf_map_find_layer(map, "layer 0"), SIDE - 1, SIDE - 1).tileset)
        exit(EXIT_FAILURE);
    pf_map_release(map);
    pf_context_destroy(context);
    return elapsed / 1000;
}

static double time_bare_pass(void)
{
    double start = thread_microseconds();
    FILE *file = required(fopen(TMX_PATH, "rb"));
    XML_Parser parser = required(XML_ParserCreate(NULL));
    for (size_t got = 1; got;) {
        got = fread(required(XML_GetBuffer(parser, BLOCK_BYTES)), 1, BLOCK_BYTES, file);
        if (XML_ParseBuffer(parser, (int)got, !got) != XML_STATUS_OK)
            exit(EXIT_FAILURE);
    }
    XML_ParserFree(parser);
    fclose(file);
    return (thread_microseconds() - start) / 1000;
}

/* Of a process that does nothing else. */
static double peak_megabytes(const char *path)
{
    pid_t child = fork();
    if (child == 0) {
        time_load(path);
        _exit(EXIT_SUCCESS);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        exit(EXIT_FAILURE);
    return (double)usage.ru_maxrss / 1024;
}

int load_suite(const options *asked, figures *results)
{
    write_maps();
    figures_add(results, "load.", "tmx_peak_mb", peak_megabytes(TMX_PATH));
    figures_add(results, "load.", "json_peak_mb", peak_megabytes(JSON_PATH));
    double ours[ROUNDS];
    double bare[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_load(TMX_PATH);
        bare[round] = time_bare_pass();
    }
    double tmx_ms = percentile(ours, ROUNDS, 0.5);
    double expat_ms = percentile(bare, ROUNDS, 0.5);
    figures_add(results, "load.", "tmx_over_expat", tmx_ms / expat_ms);
    figures_add(results, "load.", "tmx_ms", tmx_ms);
    figures_add(results, "load.", "expat_ms", expat_ms);
    figures_add(results, "load.", "json_ms", time_load(JSON_PATH));
    remove(TMX_PATH);
    remove(JSON_PATH);
    if (!asked->json)
        figures_print_table(results);
    return EXIT_SUCCESS;
}
