#include "platform/shader.h"

#include "base/byte_order_mark.h"
#include "base/memory.h"
#include "base/numbers.h"
#include <playfield/file.h>

#include <float.h>
#include <string.h>

static uint64_t next_stamp(const pf_shader *shader)
{
    return ++shader->context->shader_stamps;
}

bool pf_shader_set_source(pf_shader *shader, const char *source)
{
    if (!shader)
        return false;
    if (!source)
        return pfi_fail(shader->context, PF_ERROR_ARGUMENT, "%s: no code was given", shader->name);
    source += pfi_byte_order_mark_size(source);
    if (shader->source && strcmp(shader->source, source) == 0)
        return true;
    char *copy = pfi_copy_string(shader->context, source);
    if (!copy)
        return false;
    pfi_free(shader->context, shader->source);
    shader->source = copy;
    shader->source_stamp = next_stamp(shader);
    return true;
}

bool pf_shader_reload(pf_shader *shader)
{
    if (!shader || !shader->from_file)
        return shader;
    const pf_data *file = pf_data_load(shader->context, shader->name);
    bool read = file && (strlen(file->bytes) == file->size ||
                         pfi_fail(shader->context, PF_ERROR_FORMAT,
                                  "%s: a shader must be text, in UTF-8", shader->name));
    read = read && pf_shader_set_source(shader, file->bytes);
    pf_data_release(file);
    return read;
}

/* With no source, the name is that of a file. */
static pf_shader *make_shader(pf_context *context, const char *name, const char *source)
{
    pf_shader *shader = pfi_alloc(context, 1, sizeof *shader);
    if (!shader)
        return NULL;
    *shader = (pf_shader){.context = context, .holds = 1, .from_file = !source};
    shader->birth_stamp = next_stamp(shader);
    shader->name = pfi_copy_string(context, name);
    if (shader->name && (source ? pf_shader_set_source(shader, source) : pf_shader_reload(shader)))
        return shader;
    pf_shader_release(shader);
    return NULL;
}

pf_shader *pf_shader_create(pf_context *context, const char *source)
{
    if (context && source)
        return make_shader(context, "shader", source);
    pfi_report_missing(context, __func__, "code");
    return NULL;
}

pf_shader *pf_shader_load(pf_context *context, const char *path)
{
    if (!context || !path) {
        pfi_report_missing(context, __func__, "path");
        return NULL;
    }
    const pfi_built_in_shader *built_in = pfi_built_in_shader_named(path);
    pf_shader *shader = make_shader(context, path, built_in ? built_in->source : NULL);
    for (size_t i = 0; shader && built_in && i < PFI_COUNT(built_in->defaults); i++) {
        double value = built_in->defaults[i].value;
        if (built_in->defaults[i].name &&
            !pf_shader_set_numbers(shader, built_in->defaults[i].name,
                                   (double[]){value, value, value}, built_in->defaults[i].count)) {
            pf_shader_release(shader);
            return NULL;
        }
    }
    return shader;
}

bool pfi_shader_accept(pf_context *context, const pf_shader *shader, const char *caller)
{
    return !shader || shader->context == context ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the shader belongs to another context",
                    caller);
}

pf_shader *pfi_shader_retain(pf_shader *shader)
{
    if (shader)
        shader->holds++;
    return shader;
}

void pf_shader_release(pf_shader *shader)
{
    if (!shader || --shader->holds)
        return;
    pf_context *context = shader->context;
    for (size_t i = 0; i < shader->values.count; i++) {
        pfi_free(context, shader->values.items[i].numbers);
        pfi_free(context, shader->values.items[i].texels);
    }
    pfi_free(context, shader->values.items);
    pfi_free(context, shader->source);
    pfi_free(context, shader->name);
    pfi_free(context, shader);
}

const pfi_uniform_value *pfi_shader_value(const pf_shader *shader, const char *name)
{
    for (size_t i = 0; i < shader->values.count; i++)
        if (strcmp(shader->values.items[i].name, name) == 0)
            return &shader->values.items[i];
    return NULL;
}

/* A new one has no stamp, and so counts as not set. */
static pfi_uniform_value *value_to_set(pf_shader *shader, const char *name)
{
    if (!name || !*name || strlen(name) >= PFI_UNIFORM_NAME_SIZE) {
        pfi_report(shader->context, PF_ERROR_ARGUMENT,
                   "%s: a uniform's name must have 1 to %d bytes", shader->name,
                   PFI_UNIFORM_NAME_SIZE - 1);
        return NULL;
    }
    pfi_uniform_value *value = (pfi_uniform_value *)pfi_shader_value(shader, name);
    if (value || !PFI_PUSH(shader->context, shader->values, (pfi_uniform_value){0}))
        return value;
    /* The driver cannot be asked, since it also forgets uniforms that have no effect. */
    if (!strstr(shader->source, name))
        pfi_log(shader->context, PF_LOG_WARNING, "%s: there is no uniform %s", shader->name, name);
    value = &shader->values.items[shader->values.count - 1];
    memcpy(value->name, name, strlen(name));
    return value;
}

static void empty_value(pf_context *context, pfi_uniform_value *value)
{
    pfi_free(context, value->numbers);
    pfi_free(context, value->texels);
    value->numbers = NULL;
    value->texels = NULL;
    value->count = 0;
}

static bool set_numbers(pf_shader *shader, const char *name, const double *numbers, int count,
                        bool is_color)
{
    if (!shader)
        return false;
    bool sound = numbers && count >= 1 && count <= PF_MAX_UNIFORM_NUMBERS;
    for (int i = 0; sound && i < count; i++)
        sound = fabs(numbers[i]) <= FLT_MAX;
    if (!sound)
        return pfi_fail(shader->context, PF_ERROR_ARGUMENT,
                        "%s: the uniform %s needs 1 to %d finite numbers", shader->name,
                        name ? name : "", PF_MAX_UNIFORM_NUMBERS);
    pfi_uniform_value *value = value_to_set(shader, name);
    if (!value)
        return false;
    bool changed = count != value->count || is_color != value->is_color;
    if (count != value->count) {
        float *room = pfi_alloc(shader->context, (size_t)count, sizeof *room);
        if (!room)
            return false;
        empty_value(shader->context, value);
        value->numbers = room;
        value->count = count;
    }
    for (int i = 0; i < count; i++) {
        changed |= value->numbers[i] != (float)numbers[i];
        value->numbers[i] = (float)numbers[i];
    }
    value->is_color = is_color;
    if (changed)
        value->stamp = next_stamp(shader);
    return true;
}

bool pf_shader_set_numbers(pf_shader *shader, const char *name, const double *values, int count)
{
    return set_numbers(shader, name, values, count, false);
}

bool pf_shader_set_number(pf_shader *shader, const char *name, double value)
{
    return set_numbers(shader, name, &value, 1, false);
}

bool pf_shader_set_vec2(pf_shader *shader, const char *name, pf_vec2 value)
{
    return set_numbers(shader, name, (double[]){value.x, value.y}, 2, false);
}

bool pf_shader_set_color(pf_shader *shader, const char *name, pf_color color)
{
    double channels[] = {(color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0,
                         (color & 255) / 255.0, (color >> 24) / 255.0};
    return set_numbers(shader, name, channels, 4, true);
}

static void copy_texels(uint8_t *to, const pf_image *image)
{
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        uint32_t pixel = image->pixels ? image->pixels[i] : image->palette[image->indices[i]];
        uint32_t factor = image->pixels ? 255 : pixel >> 24;
        for (int shift = 16; shift >= 0; shift -= 8)
            *to++ = (uint8_t)(((pixel >> shift & 255) * factor + 127) / 255);
        *to++ = (uint8_t)(pixel >> 24);
    }
}

bool pf_shader_set_image(pf_shader *shader, const char *name, const pf_image *image)
{
    if (!shader || !image) {
        pfi_report_missing(shader ? shader->context : NULL, __func__, "image");
        return false;
    }
    pfi_uniform_value *value = value_to_set(shader, name);
    uint8_t *texels =
        value ? pfi_alloc(shader->context, (size_t)image->width * (size_t)image->height, 4) : NULL;
    if (!texels)
        return false;
    copy_texels(texels, image);
    empty_value(shader->context, value);
    value->texels = texels;
    value->size = (pf_point){image->width, image->height};
    value->stamp = next_stamp(shader);
    return true;
}
