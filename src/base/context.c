#include "base/context.h"

#include "base/confinement.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/system_files.h"
#include "base/watch.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MEBI ((uint64_t)1 << 20)

const char *pf_version(void)
{
    return PF_VERSION;
}

void pfi_read_desc(void *ours, size_t our_size, const void *theirs, size_t their_size)
{
    size_t shared = !theirs ? 0 : their_size < our_size ? their_size : our_size;
    if (shared)
        memcpy(ours, theirs, shared);
    memset((char *)ours + shared, 0, our_size - shared);
}

static void log_to_standard_error(void *user, pf_log_level level, const char *message)
{
    static const char *const labels[] = {"", "warning: ", "error: "};
    (void)user;
    fprintf(stderr, "playfield: %s%s\n", labels[level], message);
}

static void default_size(uint64_t *limit, uint64_t usual)
{
    *limit = *limit ? *limit : usual;
}

static void default_count(int *limit, int usual)
{
    *limit = *limit > 0 ? *limit : usual;
}

static void fill_in_defaults(pf_context_desc *settings)
{
    if (!settings->allocate)
        settings->allocate = pfi_system_allocate;
    if (!settings->log)
        settings->log = log_to_standard_error;
    pfi_use_system_files(settings);
    default_size(&settings->max_file_bytes, 1024 * MEBI);
    default_size(&settings->max_json_bytes, 128 * MEBI);
    default_size(&settings->max_load_bytes, 384 * MEBI);
    default_size(&settings->max_image_pixels, 256 * MEBI);
    default_size(&settings->max_map_cells, 256 * MEBI);
    default_size(&settings->pack_cache_bytes, 8 * MEBI);
    default_count(&settings->max_nesting, 100);
    default_count(&settings->max_tiles, 1 << 20);
    default_count(&settings->max_stacked_tiles, 256);
    default_count(&settings->max_font_characters, 1 << 18);
    default_count(&settings->max_sound_samples, 1 << 28);
    default_count(&settings->max_pattern_steps, 100000);
}

pf_context *pf_context_create_sized(const pf_context_desc *desc, size_t desc_size)
{
    pf_context draft = {0};
    pfi_read_desc(&draft.settings, sizeof draft.settings, desc, desc_size);
    int file_hooks =
        !!draft.settings.file_open + !!draft.settings.file_read + !!draft.settings.file_close;
    fill_in_defaults(&draft.settings);
    if (file_hooks != 0 && file_hooks != 3) {
        pfi_report(&draft, PF_ERROR_ARGUMENT,
                   "pf_context_create: give file_open, file_read and file_close together");
        return NULL;
    }
    pf_context *context = pfi_alloc(&draft, 1, sizeof *context);
    if (context)
        *context = draft;
    return context;
}

void pf_context_destroy(pf_context *context)
{
    if (!context)
        return;
    pfi_confinement_free(context, context->confinement);
    pfi_free(context, context);
}

pf_error pf_context_error(const pf_context *context)
{
    return context ? context->error : PF_ERROR_ARGUMENT;
}

const char *pf_context_error_message(const pf_context *context)
{
    return context ? context->message : "there is no context";
}

void pf_context_clear_error(pf_context *context)
{
    if (context) {
        context->error = PF_OK;
        context->message[0] = '\0';
        context->logged_count = 0;
    }
}

PFI_PRINTF(2, 0)
static void format_line(char line[PFI_MESSAGE_SIZE], const char *format, va_list arguments)
{
    vsnprintf(line, PFI_MESSAGE_SIZE, format, arguments);
    /* Messages quote files, whose text must not break the line or steer a terminal. */
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7f')
            *at = '?';
}

/* A mistake in a tick or a frame is made again in each, and would drown the log. */
static bool is_news(pf_context *context, const char *line)
{
    uint64_t hash = pfi_hash_string(0, line);
    for (size_t i = 0; i < context->logged_count && i < PFI_REMEMBERED_ERRORS; i++)
        if (context->logged[i] == hash)
            return false;
    context->logged[context->logged_count++ % PFI_REMEMBERED_ERRORS] = hash;
    return true;
}

void pfi_report(pf_context *context, pf_error error, const char *format, ...)
{
    context = context->owner ? context->owner : context;
    if (context->error_held)
        return;
    char line[PFI_MESSAGE_SIZE]; /* apart, since an argument may be the last message */
    va_list arguments;
    va_start(arguments, format);
    format_line(line, format, arguments);
    va_end(arguments);
    context->error = error;
    memcpy(context->message, line, strlen(line) + 1);
    context->error_held = context->holding_errors;
    if (context->error_held)
        return;
    pfi_watch_note_error(context, line);
    if (!context->in_loop || is_news(context, line))
        context->settings.log(context->settings.user, PF_LOG_ERROR, line);
}

void pfi_hold_errors(pf_context *context)
{
    context->holding_errors = true;
}

bool pfi_release_errors(pf_context *context)
{
    bool failed = context->error_held;
    context->holding_errors = context->error_held = false;
    if (failed)
        pfi_report(context, context->error, "%s", context->message);
    return !failed;
}

void pfi_drop_errors(pf_context *context)
{
    context->holding_errors = context->error_held = false;
    pf_context_clear_error(context);
}

bool pfi_forgive_begin(pf_context *context)
{
    if (context->error == PF_OK)
        pfi_hold_errors(context);
    return context->error == PF_OK;
}

void pfi_forgive_end(pf_context *context, const char *outcome)
{
    if (context->error_held)
        pfi_log(context, PF_LOG_WARNING, "%s; %s", context->message, outcome);
    pfi_drop_errors(context);
}

void pfi_place_error(pf_context *context, const char *path, int line)
{
    context->error_held = false;
    if (line)
        pfi_report(context, context->error, "%s:%d: %s", path, line, context->message);
    else
        pfi_report(context, context->error, "%s: %s", path, context->message);
}

void pfi_report_missing(pf_context *context, const char *caller, const char *noun)
{
    if (context && context->error == PF_OK)
        pfi_report(context, PF_ERROR_ARGUMENT, "%s: no %s was given", caller, noun);
}

void pfi_log(pf_context *context, pf_log_level level, const char *format, ...)
{
    char line[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_line(line, format, arguments);
    va_end(arguments);
    context = context->owner ? context->owner : context;
    context->settings.log(context->settings.user, level, line);
}
