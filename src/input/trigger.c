#include "input/trigger.h"

#include "base/hash.h"

#include <stdio.h>

static const char *const devices[] = {
    [PFI_KEY] = "key:",     [PFI_SYMBOL] = "symbol:",  [PFI_MOUSE] = "mouse:",
    [PFI_WHEEL] = "wheel:", [PFI_PAD_BUTTON] = "pad:", [PFI_PAD_TRAVEL] = "pad:"};

static const struct {
    const char *name;
    uint8_t bit;
} modifiers[] = {{"ctrl+", PF_MOD_CTRL},
                 {"alt+", PF_MOD_ALT},
                 {"shift+", PF_MOD_SHIFT},
                 {"super+", PF_MOD_SUPER}};

static uint8_t take_modifiers(pfi_span *word)
{
    uint8_t bits = 0;
    for (size_t before = 0; before != word->length;) {
        before = word->length;
        for (size_t i = 0; i < PFI_COUNT(modifiers); i++)
            if (pfi_span_skip(word, modifiers[i].name))
                bits |= modifiers[i].bit;
    }
    return bits;
}

/* One character of UTF-8. */
static bool parse_symbol(pfi_span name, uint32_t *symbol)
{
    static const uint32_t least[] = {0, ' ', 0x80, 0x800, 0x10000};
    if (pfi_span_is(name, "space"))
        name = pfi_span_of(" ");
    const unsigned char *bytes = (const unsigned char *)name.start;
    if (!name.length || (bytes[0] & 0xc0) == 0x80 || bytes[0] > 0xf4)
        return false;
    size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (name.length != length)
        return false;
    *symbol = length == 1 ? bytes[0] : bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return false;
        *symbol = *symbol << 6 | (bytes[i] & 0x3fU);
    }
    if (*symbol < least[length] || *symbol > 0x10ffff)
        return false;
    if (*symbol >= 'A' && *symbol <= 'Z') /* events give what a key types unshifted */
        *symbol += 'a' - 'A';
    return true;
}

static char *format_symbol(char *text, uint32_t symbol)
{
    if (symbol == ' ')
        return text + sprintf(text, "space");
    int more = (symbol >= 0x80) + (symbol >= 0x800) + (symbol >= 0x10000);
    *text++ = (char)((more ? 0xff80U >> more : 0) | symbol >> 6 * more);
    while (more--)
        *text++ = (char)(0x80 | (symbol >> 6 * more & 0x3f));
    return text;
}

static bool parse_code(pfi_device device, pfi_span name, uint32_t *code)
{
    if (device == PFI_SYMBOL)
        return parse_symbol(name, code);
    if (pfi_code_named(device, name, code))
        return true;
    uint64_t usage;
    if (device != PFI_KEY || !pfi_span_skip(&name, "usb") || !pfi_span_number(name, 10, &usage))
        return false;
    *code = (uint32_t)usage;
    return usage > 0 && usage < PF_KEY_LIMIT;
}

static bool parse_trigger(pf_context *context, const char *place, pfi_span word,
                          pfi_trigger *trigger)
{
    const char *cause = "it must start with key:, symbol:, mouse:, wheel: or pad:";
    for (size_t device = 0; device < PFI_COUNT(devices); device++) {
        pfi_span name = word;
        if (!pfi_span_skip(&name, devices[device]))
            continue;
        *trigger = (pfi_trigger){.device = (uint8_t)device};
        if (!pfi_on_pad(trigger->device))
            trigger->modifiers = take_modifiers(&name);
        if (parse_code((pfi_device)device, name, &trigger->code))
            return true;
        cause = device == PFI_SYMBOL ? "a symbol is one character"
                : device == PFI_KEY  ? "no key has that name; some are enter, escape and left_shift"
                : pfi_on_pad(trigger->device)
                    ? "a pad has nothing of that name; its buttons are south, east and so on"
                    : "the mouse has nothing of that name";
    }
    return pfi_fail(context, PF_ERROR_FORMAT, "%s: \"%.*s\" is not an input: %s", place,
                    PFI_QUOTE(word), cause);
}

bool pfi_triggers_parse(pf_context *context, const char *place, pfi_span text,
                        pfi_triggers *triggers)
{
    *triggers = (pfi_triggers){0};
    for (pfi_span word; (word = pfi_span_word(&text)).length; triggers->count++) {
        if (triggers->count == PF_MAX_INPUTS)
            return pfi_fail(context, PF_ERROR_LIMIT, "%s: more than %d inputs (PF_MAX_INPUTS)",
                            place, PF_MAX_INPUTS);
        if (!parse_trigger(context, place, word, &triggers->items[triggers->count]))
            return false;
    }
    return true;
}

static char *format_trigger(char *text, pfi_trigger trigger)
{
    text += sprintf(text, "%s", devices[trigger.device]);
    for (size_t i = 0; i < PFI_COUNT(modifiers); i++)
        if (trigger.modifiers & modifiers[i].bit)
            text += sprintf(text, "%s", modifiers[i].name);
    if (trigger.device == PFI_SYMBOL)
        return format_symbol(text, trigger.code);
    const char *name = pfi_code_name(trigger.device, trigger.code);
    return text + (name ? sprintf(text, "%s", name) : sprintf(text, "usb%d", (int)trigger.code));
}

void pfi_triggers_format(const pfi_triggers *triggers, char text[PFI_TRIGGERS_TEXT])
{
    for (int i = 0; i < triggers->count; i++) {
        if (i)
            *text++ = ' ';
        text = format_trigger(text, triggers->items[i]);
    }
    *text = '\0';
}

static uint64_t packed(pfi_trigger trigger)
{
    return (uint64_t)trigger.code << 16 | (uint64_t)trigger.device << 8 | trigger.modifiers;
}

uint64_t pfi_triggers_hash(uint64_t hash, const pfi_triggers *triggers)
{
    for (int i = 0; i < triggers->count; i++)
        hash = pfi_hash_add(hash, packed(triggers->items[i]));
    return pfi_hash_add(hash, (uint64_t)triggers->count);
}
