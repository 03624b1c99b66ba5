/* Events as the lines of a replay: "key_down key=space symbol=32". */
#ifndef PFI_INPUT_EVENT_TEXT_H
#define PFI_INPUT_EVENT_TEXT_H

#include "input/span.h"
#include <playfield/event.h>

enum {
    PFI_EVENT_TEXT = 256 /* the longest line, and a zero */
};

/* Takes an event that is clean, and is input. Parsing the result gives it back exactly. */
void pfi_event_format(const pf_event *event, char text[PFI_EVENT_TEXT]);
/* Gives a clean event, or returns false with the word that is wrong in `fault`. */
bool pfi_event_parse(pfi_span line, pf_event *event, pfi_span *fault);

/* Makes any bytes one word of ASCII, in up to three times the room and a zero. Returns its end. */
char *pfi_escape(char *word, const void *bytes, size_t size);
/* Gives how many bytes the word stands for, or SIZE_MAX if it is broken. Writes up to `room`. */
size_t pfi_unescape(pfi_span word, void *bytes, size_t room);

#endif
