#include "cli/shell.h"

#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

void write_file(const char *name, const char *text)
{
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    for (; *text; text++)
        fputc(*text == '\'' ? '"' : *text, file);
    assert_int_equal(fclose(file), 0);
}

void read_file(const char *name, char *text, size_t size)
{
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

static void write_tileset(pf_context *context)
{
    static const pf_pixel colors[] = {RED, GREEN, HALF_BLUE};
    pf_pixel pixels[12 * 4];
    for (int i = 0; i < COUNT(pixels); i++)
        pixels[i] = colors[i % 12 / 4];
    const pf_image *image =
        pf_image_create(context, &(pf_image_desc){.width = 12, .height = 4, .pixels = pixels});
    assert_true(pf_image_save_png(image, "tiles.png"));
    pf_image_release(image);
    write_file("tiles.tsx",
               "<tileset name='colours' tilewidth='4' tileheight='4' tilecount='3' columns='3'>\n"
               "<image source='tiles.png' width='12' height='4'/></tileset>\n");
}

int shell_setup(void **state)
{
    shell *sh = test_calloc(1, sizeof *sh);
    *state = sh;
    snprintf(sh->folder, sizeof sh->folder, "cli-XXXXXX");
    assert_non_null(mkdtemp(sh->folder));
    assert_int_equal(chdir(sh->folder), 0);
    watch_begin(&sh->watch, NULL);
    write_tileset(sh->watch.context);
    return 0;
}

/* Empties the current folder, and moves up from it. */
static void empty_and_leave(void) /* NOLINT(misc-no-recursion) */
{
    struct dirent **entries;
    int count = scandir(".", &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strspn(name, ".") < strlen(name) && unlink(name) != 0 && chdir(name) == 0) {
            empty_and_leave();
            rmdir(name);
        }
        free(entries[i]);
    }
    free(entries);
    assert_int_equal(chdir(".."), 0);
}

int shell_teardown(void **state)
{
    shell *sh = *state;
    empty_and_leave();
    assert_int_equal(rmdir(sh->folder), 0);
    watch_end(&sh->watch);
    test_free(sh);
    return 0;
}

int run_with(shell *sh, const char *const *arguments)
{
    char *line[16] = {(char *)PLAYFIELD_COMMAND};
    for (int i = 0; arguments[i]; i++)
        line[i + 1] = (char *)arguments[i];
    write_file("stdout", "");
    write_file("stderr", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO,
                                     sh->output_file ? sh->output_file : "stdout", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "stderr", O_WRONLY, 0);
    pid_t child;
    assert_int_equal(posix_spawn(&child, line[0], &actions, NULL, line, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    read_file("stdout", sh->out, sizeof sh->out);
    read_file("stderr", sh->err, sizeof sh->err);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void assert_one_message(const shell *sh, const char *part)
{
    assert_contains(sh->err, part);
    assert_string_equal(sh->err + strcspn(sh->err, "\n"), "\n");
}
