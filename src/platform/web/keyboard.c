/* Keys, and the text that they type. */
#include "base/numbers.h"
#include "platform/web/window.h"

#include <emscripten.h>
#include <string.h>

/* The `code` that a browser gives each key, in the order of USB's usages. */
static const char codes_from_a[] =
    "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR "
    "KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 "
    "Digit8 Digit9 Digit0 Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight "
    "Backslash IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 "
    "F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown "
    "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract "
    "NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 "
    "Numpad0 NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual F13 F14 F15 F16 F17 F18 F19 "
    "F20 F21 F22 F23 F24 ";
static const char codes_from_left_ctrl[] =
    "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight ";

/* What a US keyboard types, from PF_KEY_1 on. */
static const char us_symbols[] = "1234567890\0\0\0\0 -=[]\\#;'`,./";

static pf_key find_key(const char *codes, pf_key first, const char *code)
{
    size_t length = strlen(code);
    for (pf_key key = first; *codes; codes = strchr(codes, ' ') + 1, key++)
        if (strncmp(codes, code, length) == 0 && codes[length] == ' ')
            return key;
    return PF_KEY_NONE;
}

static pf_key key_of(const char *code)
{
    pf_key key = find_key(codes_from_a, PF_KEY_A, code);
    return key ? key : find_key(codes_from_left_ctrl, PF_KEY_LEFT_CTRL, code);
}

/* 0 if the text is not one character, as in "Enter". A browser gives only sound UTF-8. */
static uint32_t only_character(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    uint32_t code = *at < 0x80 ? *at : *at & (*at < 0xe0 ? 0x1fU : *at < 0xf0 ? 0xfU : 7U);
    while (*at && (*++at & 0xc0) == 0x80)
        code = code << 6 | (*at & 0x3fU);
    return *at ? 0 : code;
}

/* A browser tells only what a key types with the modifiers that are held. */
static uint32_t symbol_of(pfi_keyboard *keyboard, pf_key key, const EmscriptenKeyboardEvent *native)
{
    if (native->location == DOM_KEY_LOCATION_NUMPAD)
        return 0;
    uint32_t typed = only_character(native->key), lower = pfi_page_lower_case(typed);
    if (!native->altKey && (!native->shiftKey || lower != typed))
        keyboard->symbols[key] = lower;
    else if (!keyboard->symbols[key] && key >= PF_KEY_A && key <= PF_KEY_SLASH)
        return key <= PF_KEY_Z ? 'a' + key - PF_KEY_A : (uint32_t)us_symbols[key - PF_KEY_1];
    return keyboard->symbols[key];
}

/* Whether the browser acts on a key too: to reload, zoom, go full screen or open its tools. */
static bool browser_needs(const pf_window *window, const pf_event *event)
{
    pf_key key = event->key;
    if (key == PF_KEY_F5 || key == PF_KEY_F11 || key == PF_KEY_F12)
        return true;
    if (window->typing) /* the page's field turns it into text */
        return key != PF_KEY_TAB && (key < PF_KEY_F1 || key > PF_KEY_UP);
    return event->modifiers & (PF_MOD_CTRL | PF_MOD_SUPER) && event->symbol &&
           event->symbol < 0x80 && strchr("rl+-=0", (int)event->symbol);
}

static void let_go_below(pf_window *window, pf_key limit)
{
    pfi_keyboard *keyboard = &window->desktop.keyboard;
    for (pf_key key = PF_KEY_A; key < limit; key++) {
        if (keyboard->down[key])
            pfi_events_add(
                window,
                (pf_event){.type = PF_EVENT_KEY_UP, .key = key, .symbol = keyboard->symbols[key]});
        keyboard->down[key] = false;
    }
}

void pfi_keyboard_let_go(pf_window *window)
{
    let_go_below(window, PF_KEY_RIGHT_SUPER + 1);
}

static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *native, void *user)
{
    pf_window *window = user;
    pfi_keyboard *keyboard = &window->desktop.keyboard;
    /* A phone's keyboard gives its keys no position. */
    pf_key key = key_of(*native->code ? native->code : native->key);
    bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    if (!key || (!down && !keyboard->down[key]))
        return false;
    pf_event event = {.type = down ? PF_EVENT_KEY_DOWN : PF_EVENT_KEY_UP,
                      .key = key,
                      .symbol = symbol_of(keyboard, key, native),
                      .modifiers = PFI_MODIFIERS_OF(native),
                      .repeat = down && keyboard->down[key]};
    keyboard->down[key] = down;
    pfi_events_add(window, event);
    /* macOS sends no up for a key while Command is held. */
    if (!down && (key == PF_KEY_LEFT_SUPER || key == PF_KEY_RIGHT_SUPER))
        let_go_below(window, PF_KEY_LEFT_CTRL);
    return !browser_needs(window, &event);
}

void pfi_keyboard_listen(pf_window *window, bool on)
{
    em_key_callback_func callback = on ? on_key : NULL;
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, callback);
    emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, callback);
}

EMSCRIPTEN_KEEPALIVE void pfi_web_take_character(pf_window *window, uint32_t utf8)
{
    pf_event event = {.type = PF_EVENT_TEXT};
    memcpy(event.text, &utf8, sizeof utf8);
    pfi_events_add(window, event);
}
