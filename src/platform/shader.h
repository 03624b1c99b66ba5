/* The inside of a shader. It is plain data, which each window compiles for itself. */
#ifndef PFI_PLATFORM_SHADER_H
#define PFI_PLATFORM_SHADER_H

#include "base/memory.h"
#include "base/show.h"

enum {
    PFI_UNIFORM_NAME_SIZE = 64
};

typedef struct pfi_uniform_value {
    char name[PFI_UNIFORM_NAME_SIZE];
    uint64_t stamp;
    float *numbers;
    int count;
    bool is_color;   /* so a vec3 may take the first three */
    uint8_t *texels; /* in place of numbers: red, green, blue and alpha */
    pf_point size;
} pfi_uniform_value;

/* No two stamps in a context are the same, and none is 0. */
struct pf_shader {
    pf_context *context;
    int holds;
    char *name; /* for messages */
    bool from_file;
    char *source;
    uint64_t birth_stamp, source_stamp;
    PFI_ARRAY(pfi_uniform_value) values;
};

/* NULL if it has not been set. */
const pfi_uniform_value *pfi_shader_value(const pf_shader *shader, const char *name);

typedef struct pfi_built_in_shader {
    const char *name, *source;
    struct {
        const char *name;
        int count; /* of numbers, which are all `value` */
        double value;
    } defaults[4]; /* of the uniforms that do not start at 0 */
} pfi_built_in_shader;

/* NULL if there is none of that name. */
const pfi_built_in_shader *pfi_built_in_shader_named(const char *name);

#endif
