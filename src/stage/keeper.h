/* The fields that a class's `keep` callback names, as bytes that do not depend on its struct. */
#ifndef PFI_STAGE_KEEPER_H
#define PFI_STAGE_KEEPER_H

#include "content/wire.h"
#include "stage/entities.h"

/* Both do nothing for an entity whose class has no `keep`. */
void pfi_keeper_store(const pfi_entity *entity, pfi_wire_out *fields);
void pfi_keeper_fetch(pfi_entity *entity, pfi_wire_in fields);

#endif
