#include "render/crew.h"

static void dismiss_down_to(pfi_crew *crew, int count)
{
    while (crew->count > count)
        pfi_worker_stop(crew->workers[--crew->count]);
}

void pfi_crew_resize(pf_context *context, pfi_crew *crew, int count)
{
    dismiss_down_to(crew, count);
    while (crew->count < count && (crew->workers[crew->count] = pfi_worker_start(context)))
        crew->count++;
}

void pfi_crew_free(pf_context *context, pfi_crew *crew)
{
    dismiss_down_to(crew, 0);
    pfi_free(context, crew->shares.items);
}

static void do_share(pfi_job *job)
{
    const pfi_share *share = (const pfi_share *)job;
    share->run(share->user, share->hand, share->part);
}

/* The workers start from the last part and the caller from the first, taking back whatever has not
 * been begun. So a worker that the system keeps waiting holds up one part at most. */
void pfi_crew_run(pfi_crew *crew, int parts, pfi_part_fn *run, void *user)
{
    pfi_share *shares = crew->shares.items;
    for (int part = parts - 1; part > 0; part--) {
        shares[part] = (pfi_share){{.run = do_share}, run, user, 1 + part % crew->count, part};
        pfi_worker_give(crew->workers[part % crew->count], &shares[part].job);
    }
    for (int part = 0; part < parts; part++)
        if (!part || !pfi_worker_take_back(crew->workers[part % crew->count], &shares[part].job))
            run(user, 0, part);
}
