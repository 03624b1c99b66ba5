/* The page that a game runs in, for what Emscripten's HTML5 API lacks. Its side of each call is in
 * cmake/web/host.js. */
#ifndef PFI_PLATFORM_WEB_PAGE_H
#define PFI_PLATFORM_WEB_PAGE_H

#include <playfield/window.h>

#define PFI_CANVAS "#canvas"

/* Gives the canvas to a window. False, with the error set, if another has it. */
bool pfi_page_claim(pf_context *context, pf_window *window);
void pfi_page_release(void);

/* Leaves the thread to the browser until the display's next frame, and gives the display's rate.
 * Asyncify puts the stack aside meanwhile, which must hold no call through a pointer. */
double pfi_page_next_frame(void);

/* Emscripten's own would add its whole library of main loops to every download. */
void pfi_page_set_title(const char *title);
bool pfi_page_has_focus(void);
bool pfi_page_is_fullscreen(void);
/* It may have to wait for the player's next gesture. False if the page is not allowed to. */
bool pfi_page_set_fullscreen(bool fullscreen);
void pfi_page_set_typing(bool on);
/* Of a code point. The C library's would add its tables to every download. */
uint32_t pfi_page_lower_case(uint32_t code);
/* `index` is the browser's number for the pad. */
bool pfi_page_rumble(int index, double low, double high, double seconds);

/* The page calls these. */

/* `utf8` holds the bytes of one character, the first lowest. */
void pfi_web_take_character(pf_window *window, uint32_t utf8);
/* `buttons` has a bit for each, by its number in the Gamepad API's standard layout. */
void pfi_web_take_touch_pad(pf_window *window, uint32_t buttons, double stick_x, double stick_y);

#endif
