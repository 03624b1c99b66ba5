/* playfield new: a project, from a template. */
#include "command.h"
#include "folders.h"
#include "quoting.h"
#include "templates.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPTION_TEMPLATE,
    OPTION_TITLE
};

#define TEMPLATE_NAMES "platformer, top-down or blank"
static const char common[] = "common";
static const char title_mark[] = "@title@";

/* A file or folder that this run has made, and takes away again if it fails. */
typedef struct made {
    struct made *earlier;
    bool is_folder;
    char path[];
} made;

static made *describe(const char *path, size_t length, bool is_folder, made *earlier)
{
    made *thing = calloc(1, sizeof *thing + length + 1);
    if (thing) {
        *thing = (made){earlier, is_folder};
        memcpy(thing->path, path, length);
    }
    return thing;
}

static void forget(made *latest, bool undo)
{
    while (latest) {
        made *earlier = latest->earlier;
        if (undo && latest->is_folder)
            remove_folder(latest->path);
        else if (undo)
            remove(latest->path);
        free(latest);
        latest = earlier;
    }
}

/* Makes whichever are missing of the folders that end within `length` characters of the path. */
static int make_folders(made **latest, const char *path, size_t length)
{
    int error = 0;
    for (size_t end = 1; end <= length; end++) {
        if (end < length && !is_separator(path[end]))
            continue;
        made *folder = describe(path, end, true, *latest);
        error = folder ? make_folder(folder->path) : ENOMEM;
        if (!error)
            *latest = folder;
        else
            free(folder);
        if (error && error != EEXIST && path[end - 1] != ':') /* a drive cannot be made */
            break;
    }
    return error == EEXIST ? 0 : error;
}

static void write_content(FILE *stream, const template_file *file, const char *title)
{
    const char *rest = (const char *)file->bytes;
    const char *end = rest + file->size;
    quote_fn *quote = quoting_for(file->path);
    for (const char *mark; quote && (mark = strstr(rest, title_mark));) {
        fwrite(rest, 1, (size_t)(mark - rest), stream);
        quote(stream, title);
        rest = mark + strlen(title_mark);
    }
    fwrite(rest, 1, (size_t)(end - rest), stream);
}

static int write_file(made **latest, const char *path, const template_file *file, const char *title)
{
    int error = make_folders(latest, path, (size_t)(strrchr(path, '/') - path));
    if (error)
        return error;
    made *written = describe(path, strlen(path), false, *latest);
    FILE *stream = written ? create_file(path) : NULL;
    if (!stream) {
        error = errno;
        free(written);
        return error;
    }
    *latest = written;
    write_content(stream, file, title);
    error = ferror(stream) ? errno : 0;
    return fclose(stream) != 0 && !error ? errno : error;
}

static exit_status write_files(made **latest, const char *folder, const char *template_name,
                               const char *title)
{
    for (const template_file *file = template_files; file->path; file++) {
        if (strcmp(file->template_name, template_name) != 0 &&
            strcmp(file->template_name, common) != 0)
            continue;
        size_t size = strlen(folder) + strlen(file->path) + sizeof "/";
        char *path = malloc(size);
        if (path)
            snprintf(path, size, "%s/%s", folder, file->path);
        int error = path ? write_file(latest, path, file, title) : ENOMEM;
        free(path);
        if (error)
            return failed("cannot write %s in %s: %s", file->path, folder, strerror(error));
    }
    return STATUS_DONE;
}

static const char *last_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

/* The part of a whole path that CMake, or the makefile that it writes, would misread. Or NULL. */
static const char *what_cmake_misreads(const char *path)
{
    static const char *const marks[] = {"\"", ";", "\\", ":", "|", "\n", "${", "$(", "$<"};
    path += strcspn(path, "/\\"); /* past a drive */
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (!is_separator(*marks[i]) && strstr(path, marks[i]))
            return *marks[i] == '\n' ? "a line break" : marks[i];
    int open_brackets = 0;
    for (; *path; path++)
        open_brackets += (*path == '[') - (*path == ']');
    return open_brackets ? "a lone square bracket" : NULL;
}

static exit_status write_project(made **latest, const char *folder, const char *template_name,
                                 const char *title)
{
    int error = make_folders(latest, folder, strlen(folder));
    if (!error)
        error = check_folder_is_empty(folder);
    if (error == ENOTEMPTY)
        return failed("%s is not empty, so nothing was written", folder);
    char *whole = error ? NULL : full_path(folder);
    if (!whole)
        return failed("cannot make a project in %s: %s", folder, strerror(error ? error : errno));
    exit_status status =
        write_files(latest, folder, template_name, title ? title : last_name(whole));
    const char *misread = what_cmake_misreads(whole);
    if (status == STATUS_DONE && misread)
        fprintf(stderr,
                "playfield: warning: CMake cannot build in a path that has %s in it, so rename or "
                "move the folder. The game keeps its title.\n",
                misread);
    free(whole);
    return status;
}

static bool is_template(const char *name)
{
    const template_file *file = template_files;
    while (file->path && strcmp(file->template_name, name) != 0)
        file++;
    return file->path && strcmp(name, common) != 0;
}

static exit_status new_project(const invocation *call)
{
    const char *template_name = call->values[OPTION_TEMPLATE];
    if (!template_name)
        template_name = "platformer";
    if (!is_template(template_name))
        return wrong_usage(&new_command, "there is no template %s: choose " TEMPLATE_NAMES,
                           template_name);
    /* It takes a moment, and must not be left half done. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
    made *latest = NULL;
    exit_status status =
        write_project(&latest, call->file, template_name, call->values[OPTION_TITLE]);
    forget(latest, status != STATUS_DONE);
    if (status == STATUS_DONE) {
        printf("Made a %s project in ", template_name);
        print_text(call->file);
        puts(". To play it, go there and run:\n\n"
             "  cmake -B build && cmake --build build && build/game\n\n"
             "Its README.md tells the rest.");
    }
    return status;
}

const command new_command = {
    .name = "new",
    .arguments = "FOLDER [--template NAME] [--title TEXT]",
    .operand = "folder",
    .summary = "Start a game: its code, a level, art and a test, ready to build",
    .details = "The folder must be empty, or not yet exist. On failure nothing is left.\n",
    .options = {[OPTION_TEMPLATE] = {"template", 't', "NAME",
                                     TEMPLATE_NAMES "; default: the first"},
                [OPTION_TITLE] = {"title", 0, "TEXT",
                                  "the game's title; default: the folder's name"}},
    .run = new_project,
};
