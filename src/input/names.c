/* The names of keys and buttons. Bindings files and replays hold them, so they never change. */
#include "input/trigger.h"

static const char *const keys[] = {
    [PF_KEY_A] = "a",
    [PF_KEY_B] = "b",
    [PF_KEY_C] = "c",
    [PF_KEY_D] = "d",
    [PF_KEY_E] = "e",
    [PF_KEY_F] = "f",
    [PF_KEY_G] = "g",
    [PF_KEY_H] = "h",
    [PF_KEY_I] = "i",
    [PF_KEY_J] = "j",
    [PF_KEY_K] = "k",
    [PF_KEY_L] = "l",
    [PF_KEY_M] = "m",
    [PF_KEY_N] = "n",
    [PF_KEY_O] = "o",
    [PF_KEY_P] = "p",
    [PF_KEY_Q] = "q",
    [PF_KEY_R] = "r",
    [PF_KEY_S] = "s",
    [PF_KEY_T] = "t",
    [PF_KEY_U] = "u",
    [PF_KEY_V] = "v",
    [PF_KEY_W] = "w",
    [PF_KEY_X] = "x",
    [PF_KEY_Y] = "y",
    [PF_KEY_Z] = "z",
    [PF_KEY_1] = "1",
    [PF_KEY_2] = "2",
    [PF_KEY_3] = "3",
    [PF_KEY_4] = "4",
    [PF_KEY_5] = "5",
    [PF_KEY_6] = "6",
    [PF_KEY_7] = "7",
    [PF_KEY_8] = "8",
    [PF_KEY_9] = "9",
    [PF_KEY_0] = "0",
    [PF_KEY_ENTER] = "enter",
    [PF_KEY_ESCAPE] = "escape",
    [PF_KEY_BACKSPACE] = "backspace",
    [PF_KEY_TAB] = "tab",
    [PF_KEY_SPACE] = "space",
    [PF_KEY_MINUS] = "minus",
    [PF_KEY_EQUALS] = "equals",
    [PF_KEY_LEFT_BRACKET] = "left_bracket",
    [PF_KEY_RIGHT_BRACKET] = "right_bracket",
    [PF_KEY_BACKSLASH] = "backslash",
    [PF_KEY_SEMICOLON] = "semicolon",
    [PF_KEY_APOSTROPHE] = "apostrophe",
    [PF_KEY_GRAVE] = "grave",
    [PF_KEY_COMMA] = "comma",
    [PF_KEY_PERIOD] = "period",
    [PF_KEY_SLASH] = "slash",
    [PF_KEY_CAPS_LOCK] = "caps_lock",
    [PF_KEY_F1] = "f1",
    [PF_KEY_F2] = "f2",
    [PF_KEY_F3] = "f3",
    [PF_KEY_F4] = "f4",
    [PF_KEY_F5] = "f5",
    [PF_KEY_F6] = "f6",
    [PF_KEY_F7] = "f7",
    [PF_KEY_F8] = "f8",
    [PF_KEY_F9] = "f9",
    [PF_KEY_F10] = "f10",
    [PF_KEY_F11] = "f11",
    [PF_KEY_F12] = "f12",
    [PF_KEY_PRINT_SCREEN] = "print_screen",
    [PF_KEY_SCROLL_LOCK] = "scroll_lock",
    [PF_KEY_PAUSE] = "pause",
    [PF_KEY_INSERT] = "insert",
    [PF_KEY_HOME] = "home",
    [PF_KEY_PAGE_UP] = "page_up",
    [PF_KEY_DELETE] = "delete",
    [PF_KEY_END] = "end",
    [PF_KEY_PAGE_DOWN] = "page_down",
    [PF_KEY_RIGHT] = "right",
    [PF_KEY_LEFT] = "left",
    [PF_KEY_DOWN] = "down",
    [PF_KEY_UP] = "up",
    [PF_KEY_NUM_LOCK] = "num_lock",
    [PF_KEY_KEYPAD_DIVIDE] = "keypad_divide",
    [PF_KEY_KEYPAD_MULTIPLY] = "keypad_multiply",
    [PF_KEY_KEYPAD_MINUS] = "keypad_minus",
    [PF_KEY_KEYPAD_PLUS] = "keypad_plus",
    [PF_KEY_KEYPAD_ENTER] = "keypad_enter",
    [PF_KEY_KEYPAD_1] = "keypad_1",
    [PF_KEY_KEYPAD_2] = "keypad_2",
    [PF_KEY_KEYPAD_3] = "keypad_3",
    [PF_KEY_KEYPAD_4] = "keypad_4",
    [PF_KEY_KEYPAD_5] = "keypad_5",
    [PF_KEY_KEYPAD_6] = "keypad_6",
    [PF_KEY_KEYPAD_7] = "keypad_7",
    [PF_KEY_KEYPAD_8] = "keypad_8",
    [PF_KEY_KEYPAD_9] = "keypad_9",
    [PF_KEY_KEYPAD_0] = "keypad_0",
    [PF_KEY_KEYPAD_PERIOD] = "keypad_period",
    [PF_KEY_NON_US_BACKSLASH] = "non_us_backslash",
    [PF_KEY_MENU] = "menu",
    [PF_KEY_LEFT_CTRL] = "left_ctrl",
    [PF_KEY_LEFT_SHIFT] = "left_shift",
    [PF_KEY_LEFT_ALT] = "left_alt",
    [PF_KEY_LEFT_SUPER] = "left_super",
    [PF_KEY_RIGHT_CTRL] = "right_ctrl",
    [PF_KEY_RIGHT_SHIFT] = "right_shift",
    [PF_KEY_RIGHT_ALT] = "right_alt",
    [PF_KEY_RIGHT_SUPER] = "right_super",
};

static const char *const mouse_buttons[] = {
    [PF_MOUSE_LEFT] = "left", [PF_MOUSE_MIDDLE] = "middle",   [PF_MOUSE_RIGHT] = "right",
    [PF_MOUSE_BACK] = "back", [PF_MOUSE_FORWARD] = "forward",
};

static const char *const ways[] = {
    [PFI_WAY_LEFT] = "left",
    [PFI_WAY_RIGHT] = "right",
    [PFI_WAY_UP] = "up",
    [PFI_WAY_DOWN] = "down",
};

static const char *const pad_buttons[] = {
    [PF_PAD_SOUTH] = "south",
    [PF_PAD_EAST] = "east",
    [PF_PAD_WEST] = "west",
    [PF_PAD_NORTH] = "north",
    [PF_PAD_BACK] = "back",
    [PF_PAD_GUIDE] = "guide",
    [PF_PAD_START] = "start",
    [PF_PAD_LEFT_STICK] = "left_stick",
    [PF_PAD_RIGHT_STICK] = "right_stick",
    [PF_PAD_LEFT_SHOULDER] = "left_shoulder",
    [PF_PAD_RIGHT_SHOULDER] = "right_shoulder",
    [PF_PAD_UP] = "up",
    [PF_PAD_DOWN] = "down",
    [PF_PAD_LEFT] = "left",
    [PF_PAD_RIGHT] = "right",
};

static const char *const travels[] = {
    [PFI_LEFT_STICK + PFI_WAY_LEFT] = "left_stick_left",
    [PFI_LEFT_STICK + PFI_WAY_RIGHT] = "left_stick_right",
    [PFI_LEFT_STICK + PFI_WAY_UP] = "left_stick_up",
    [PFI_LEFT_STICK + PFI_WAY_DOWN] = "left_stick_down",
    [PFI_RIGHT_STICK + PFI_WAY_LEFT] = "right_stick_left",
    [PFI_RIGHT_STICK + PFI_WAY_RIGHT] = "right_stick_right",
    [PFI_RIGHT_STICK + PFI_WAY_UP] = "right_stick_up",
    [PFI_RIGHT_STICK + PFI_WAY_DOWN] = "right_stick_down",
    [PFI_LEFT_TRIGGER] = "left_trigger",
    [PFI_RIGHT_TRIGGER] = "right_trigger",
};

const char *pfi_code_name(pfi_device device, uint32_t code)
{
    switch (device) {
    case PFI_KEY:
        return code < PFI_COUNT(keys) ? keys[code] : NULL;
    case PFI_MOUSE:
        return code < PFI_COUNT(mouse_buttons) ? mouse_buttons[code] : NULL;
    case PFI_WHEEL:
        return code < PFI_COUNT(ways) ? ways[code] : NULL;
    case PFI_PAD_BUTTON:
        return code < PFI_COUNT(pad_buttons) ? pad_buttons[code] : NULL;
    case PFI_PAD_TRAVEL:
        return code < PFI_COUNT(travels) ? travels[code] : NULL;
    default:
        return NULL;
    }
}

bool pfi_code_named(pfi_device device, pfi_span name, uint32_t *code)
{
    for (*code = 0; *code < PFI_COUNT(keys); ++*code) { /* the longest of the lists */
        const char *known = pfi_code_name(device, *code);
        if (known && pfi_span_is(name, known))
            return true;
    }
    return false;
}
