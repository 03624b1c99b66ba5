/* playfield pack: a map, a world or a folder as one file. */
#include "command.h"

#include <signal.h>
#include <stdio.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

enum {
    OPTION_OUTPUT,
    OPTION_FOR_ZIPPING
};

enum {
    BAR_WIDTH = 40
};

/* Quick work shows no bar. */
static const double seconds_before_bar = 0.5;

typedef struct progress_bar {
    bool on_terminal;
    double started;
    int percent; /* that is shown, or -1 */
} progress_bar;

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
    signal(number, SIG_DFL); /* a second one does not wait */
}

static void catch_interruption(int number)
{
    if (signal(number, note_interruption) == SIG_IGN)
        signal(number, SIG_IGN);
}

/* The cursor goes back to the start of the line, so that a warning covers the bar. */
static void draw_bar(int percent)
{
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < percent * BAR_WIDTH / 100 ? '#' : '-';
    fprintf(stderr, "[%s] %3d%%\r", cells, percent);
}

static bool show_progress(void *user, double done, const char *path)
{
    (void)path;
    progress_bar *bar = user;
    int percent = (int)(done * 100);
    if (bar->on_terminal && percent != bar->percent &&
        pf_clock_now() - bar->started >= seconds_before_bar)
        draw_bar(bar->percent = percent);
    return !interruption;
}

static void count_file(void *count, const char *path, pf_file_kind kind)
{
    (void)path;
    (void)kind;
    ++*(int *)count;
}

static exit_status pack(const invocation *call)
{
    const char *output = call->values[OPTION_OUTPUT];
    if (!output)
        return wrong_usage(&pack_command, "say where the pack goes, with -o OUT.pack");
    if (!is_named_as_pack(output))
        return wrong_usage(&pack_command, "the name of a pack ends in .pack, and %s does not",
                           output);
    catch_interruption(SIGINT);
    catch_interruption(SIGTERM);
    progress_bar bar = {isatty(fileno(stderr)), pf_clock_now(), -1};
    pf_pack_writer *writer = pf_pack_begin(
        call->context, &(pf_pack_desc){.path = output,
                                       .progress = show_progress,
                                       .user = &bar,
                                       .for_zipping = call->values[OPTION_FOR_ZIPPING]});
    pf_pack_add(writer, call->file);
    bool written = pf_pack_finish(writer);
    if (bar.percent >= 0)
        fprintf(stderr, "%*s\r", BAR_WIDTH + (int)sizeof "[] 100%", "");
    if (interruption)
        raise(interruption); /* now that the half-written pack is gone */
    int files = 0;
    if (!written || !pf_pack_list(call->context, output, count_file, &files))
        return STATUS_FAILED;
    print_text(output);
    printf(": %d file%s, %d warning%s.\n", files, plural(files), call->warnings,
           plural(call->warnings));
    return STATUS_DONE;
}

const command pack_command = {
    .name = "pack",
    .arguments = "FILE_OR_FOLDER -o OUT.pack",
    .summary = "Import a map, a world or a folder into one file for a game to ship",
    .details = "A file goes in with all that it refers to. Of a folder, every file goes in but\n"
               "for hidden ones and packs; those that no importer knows go in as they are. On\n"
               "failure an existing OUT.pack is left as it was.\n",
    .options = {[OPTION_OUTPUT] = {"output", 'o', "OUT.pack", "where the pack goes"},
                [OPTION_FOR_ZIPPING] = {"for-zipping", 0, NULL,
                                        "leave pictures uncompressed, so that it zips smaller"}},
    .run = pack,
};
