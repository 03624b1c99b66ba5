#include "game/recorder.h"

#include "base/files.h"
#include "base/system_files.h"
#include "input/event_text.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum {
    LONGEST_PRINT = PFI_TRIGGERS_TEXT + PFI_EVENT_TEXT,
    USUAL_TEXT = 8192
};

static void shut(pfi_recorder *recorder, bool failed)
{
    if (recorder->stream && fclose(recorder->stream) && !failed)
        failed = !pfi_file_fail(recorder->context, recorder->path, errno);
    pfi_free(recorder->context, recorder->path);
    pfi_free(recorder->context, recorder->text.items);
    *recorder = (pfi_recorder){.failed = failed};
}

/* NULL if it is closed. */
static char *make_room(pfi_recorder *recorder, size_t size)
{
    if (!recorder->context)
        return NULL;
    if (PFI_RESERVE(recorder->context, recorder->text, recorder->text.count + size))
        return recorder->text.items + recorder->text.count;
    shut(recorder, true);
    return NULL;
}

PFI_PRINTF(2, 3)
static void print(pfi_recorder *recorder, const char *format, ...)
{
    char *end = make_room(recorder, LONGEST_PRINT);
    if (!end)
        return;
    va_list arguments;
    va_start(arguments, format);
    recorder->text.count += (size_t)vsnprintf(end, LONGEST_PRINT, format, arguments);
    va_end(arguments);
}

static void print_escaped(pfi_recorder *recorder, const void *bytes, size_t size, const char *after)
{
    char *end = make_room(recorder, 3 * size + 1);
    if (end)
        recorder->text.count += (size_t)(pfi_escape(end, bytes, size) - end);
    print(recorder, "%s", after);
}

static bool writes_system_files(const pf_context *context)
{
    pf_context_desc system = {0};
    pfi_use_system_files(&system);
    return context->settings.file_write == system.file_write;
}

bool pfi_recorder_open(pfi_recorder *recorder, pf_context *context, const char *path)
{
    *recorder = (pfi_recorder){.context = context, .path = pfi_copy_string(context, path)};
    bool opened = recorder->path && PFI_RESERVE(context, recorder->text, USUAL_TEXT);
    if (opened && writes_system_files(context)) {
        int error = pfi_system_stream(path, &recorder->stream);
        opened = !error || pfi_file_fail(context, path, error);
    }
    if (!opened)
        shut(recorder, true);
    print(recorder, PFI_REPLAY_HEADING " %d\n", PFI_REPLAY_VERSION);
    return opened;
}

void pfi_recorder_flush(pfi_recorder *recorder, bool surely)
{
    if (!recorder->context || !recorder->text.count)
        return;
    const pf_context_desc *hooks = &recorder->context->settings;
    size_t size = recorder->text.count;
    int error = 0;
    if (recorder->stream) {
        if (fwrite(recorder->text.items, 1, size, recorder->stream) != size ||
            fflush(recorder->stream))
            error = errno ? errno : EIO;
        recorder->text.count = 0;
    } else if (surely) {
        error = hooks->file_write(hooks->user, recorder->path, recorder->text.items, size);
    }
    if (error) {
        pfi_file_fail(recorder->context, recorder->path, error);
        shut(recorder, true);
    }
}

bool pfi_recorder_close(pfi_recorder *recorder, int64_t ticks)
{
    pfi_record_number(recorder, PFI_LINE_END, (uint64_t)ticks);
    pfi_recorder_flush(recorder, true);
    if (recorder->context)
        shut(recorder, false);
    return !recorder->failed;
}

void pfi_record_tick(pfi_recorder *recorder, int64_t tick)
{
    if (tick != recorder->tick)
        pfi_record_number(recorder, PFI_LINE_TICK, (uint64_t)tick);
    recorder->tick = tick;
}

void pfi_record_number(pfi_recorder *recorder, pfi_line_kind kind, uint64_t number)
{
    print(recorder, kind == PFI_LINE_CHECK ? "%s %016llx\n" : "%s %llu\n", pfi_line_word(kind),
          (unsigned long long)number);
}

void pfi_record_event(pfi_recorder *recorder, const pf_event *event)
{
    char text[PFI_EVENT_TEXT];
    pfi_event_format(event, text);
    print(recorder, "%s\n", text);
}

void pfi_record_inputs(pfi_recorder *recorder, pfi_line_kind kind, int action,
                       const pfi_triggers *inputs)
{
    char text[PFI_TRIGGERS_TEXT];
    pfi_triggers_format(inputs, text);
    print(recorder, "%s %d%s%s\n", pfi_line_word(kind), action, text[0] ? " " : "", text);
}

void pfi_record_title(pfi_recorder *recorder, const char *title)
{
    print(recorder, "%s ", pfi_line_word(PFI_LINE_GAME));
    print_escaped(recorder, title, strlen(title), "\n");
}

void pfi_record_map(pfi_recorder *recorder, const char *name, uint64_t hash)
{
    print(recorder, "%s %016llx ", pfi_line_word(PFI_LINE_MAP), (unsigned long long)hash);
    print_escaped(recorder, name, strlen(name), "\n");
}

void pfi_record_value(pfi_recorder *recorder, const char *name, const void *bytes, size_t size)
{
    print(recorder, "%s ", pfi_line_word(bytes ? PFI_LINE_VALUE : PFI_LINE_NONE));
    print_escaped(recorder, name, strlen(name), bytes ? " " : "\n");
    if (bytes)
        print_escaped(recorder, bytes, size, "\n");
}
