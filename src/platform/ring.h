/* A ring keeps the last frame in a buffer that wraps around at its edges, so that a slide moves no
 * pixels. Its owner has the buffer, in memory or on the GPU. */
#ifndef PFI_PLATFORM_RING_H
#define PFI_PLATFORM_RING_H

#include <playfield/view.h>

enum {
    /* Each rectangle costs a call to the driver, so more are sent as the one around them all. */
    PFI_MOST_RECTANGLES = 256
};

/* Starts zeroed, but for its first three fields. Those that fail set the context's error. */
typedef struct pfi_ring {
    void *owner;
    /* Makes a buffer of the ring's size in place of the last. */
    bool (*make_buffer)(void *owner);
    bool (*upload)(void *owner, pf_rect to, const pf_pixel *from, int pitch);

    bool holds_frame; /* clear it if the buffer is lost */
    pf_point size;    /* of the frame, and of the buffer */
    pf_point origin;  /* where in the buffer the frame's top-left pixel is */
    const pf_view *view;
    uint64_t number;
    /* What the last frame taken changed on the screen, and how many of its pixels that took. */
    int damage_count;
    pf_rect damage[PFI_MOST_RECTANGLES];
    int64_t uploaded_pixels;
} pfi_ring;

/* Brings the buffer up to date. After a failure it holds no frame. */
bool pfi_ring_take(pfi_ring *ring, const pf_frame *frame);

/* A part of the frame that lies in one piece in the buffer. */
typedef struct pfi_ring_piece {
    pf_rect in_frame, in_buffer;
} pfi_ring_piece;

/* Cuts a rectangle of the frame where the buffer wraps, and gives the number of pieces. */
int pfi_ring_cut(const pfi_ring *ring, pf_rect area, pfi_ring_piece pieces[4]);

#endif
