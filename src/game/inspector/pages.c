/* The pages of time, damage and entities. */
#include "game/inspector/pages.h"

#include <playfield/replay.h>

#include <stdarg.h>
#include <stdio.h>

#define DAMAGE_COLOR PF_RGB(0xff50ff)

void pfi_page_row(pfi_page_job *job, pf_color color, const char *label, const char *format, ...)
{
    if (job->row_count >= job->room)
        return;
    pfi_table_row *row = &job->rows[job->row_count++];
    char value[sizeof row->value[0]];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    int first = (int)strcspn(value, "\t");
    snprintf(row->label, sizeof row->label, "%s", label);
    snprintf(row->value[0], sizeof value, "%.*s", first, value);
    snprintf(row->value[1], sizeof value, "%s", value + first + (value[first] != '\0'));
    row->color = color;
}

static void gauge_row(pfi_page_job *job, pf_color color, const char *label, const pfi_gauge *gauge)
{
    pfi_page_row(job, color, label, "%.3f\t%.3f", gauge->mean * 1000, gauge->most * 1000);
}

void pfi_page_time(pfi_page_job *job)
{
    static const char *const names[PFI_PHASE_COUNT] = {
        " input", " states", " entities", " bodies", " timers", " effects", " streaming"};
    const pfi_inspector *inspector = &job->game->inspector;
    pfi_page_row(job, PFI_FAINT_INK, "ms", "mean\tmost");
    gauge_row(job, PFI_INK, "draw", &inspector->draw);
    gauge_row(job, PFI_INK, "tick", &inspector->tick);
    for (int i = 0; i < PFI_PHASE_COUNT; i++)
        gauge_row(job, PFI_FAINT_INK, names[i], &inspector->phases[i]);
}

void pfi_page_damage(pfi_page_job *job)
{
    const pfi_inspector *inspector = &job->game->inspector;
    const pf_game_desc *settings = &job->game->settings;
    double area = 0;
    for (size_t i = 0; i < inspector->damage.count; i++) {
        pf_rect rect = inspector->damage.items[i];
        area += (double)rect.width * rect.height;
        pf_draw_rect_outline(job->canvas, (pf_vec2){rect.x, rect.y},
                             (pf_vec2){rect.width, rect.height}, DAMAGE_COLOR);
    }
    pfi_page_row(job, DAMAGE_COLOR, "rectangles", "%zu", inspector->damage.count);
    pfi_page_row(job, PFI_INK, "pixels", "%.0f", area);
    pfi_page_row(job, PFI_INK, "of the screen", "%.1f%%",
                 100 * area / settings->width / settings->height);
    pfi_page_row(job, PFI_INK, "slide", "%d, %d", inspector->slide.x, inspector->slide.y);
    pfi_page_row(job, PFI_FAINT_INK, "frames ago", "%lu", inspector->still_frames);
}

typedef struct tally {
    const char *name;
    int count;
} tally;

/* Keeps the largest, in order. */
static void rank(tally top[PFI_MOST_ROWS], tally one)
{
    for (int i = 0; i < PFI_MOST_ROWS; i++)
        if (one.count > top[i].count) {
            tally lesser = top[i];
            top[i] = one;
            one = lesser;
        }
}

static int count_chain(const pfi_stage *stage, pfi_chain chain, uint64_t value)
{
    int count = 0;
    for (const pfi_entity *one = pfi_chain_first(stage, chain, value); one;
         one = pfi_chain_next(one, chain))
        count++;
    return count;
}

void pfi_page_entities(pfi_page_job *job)
{
    const pfi_names *classes = &job->game->classes.known;
    int classless = count_chain(job->stage, PFI_CHAIN_STAGE, 0);
    pfi_page_row(job, PFI_INK, "particles", "%d", job->stage->particles.living);
    pfi_page_row(job, PFI_INK, "entities", "%d", classless);
    tally top[PFI_MOST_ROWS] = {0};
    for (size_t i = 0; i < classes->entries.count; i++) {
        const pfi_class *kind = classes->entries.items[i].thing;
        int count = count_chain(job->stage, PFI_CHAIN_CLASS, kind->name_hash);
        classless -= count;
        rank(top, (tally){kind->desc.name, count});
    }
    rank(top, (tally){"(no class)", classless});
    for (int i = 0; i < PFI_MOST_ROWS && top[i].count; i++) {
        char label[sizeof job->rows->label];
        snprintf(label, sizeof label, " %s", top[i].name);
        pfi_page_row(job, PFI_FAINT_INK, label, "%d", top[i].count);
    }
}
