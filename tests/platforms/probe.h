/* A program that tries what each system does in its own way: files, saves, threads and kernels.
 * It does without cmocka, of which Debian has no build for Windows. */
#ifndef PLATFORMS_PROBE_H
#define PLATFORMS_PROBE_H

#include <playfield/playfield.h>

/* "Åß проба 日本語 🙂", which no one code page has. */
#define FOREIGN "\u00c5\u00df \u043f\u0440\u043e\u0431\u0430 \u65e5\u672c\u8a9e \U0001f642"

/* Ends the program unless it is true. */
#define EXPECT(claim) expect_at((claim), #claim, __FILE__, __LINE__)
void expect_at(bool holds, const char *claim, const char *file, int line);

/* These two write under the current folder. */
void try_files(void);
void try_the_players_folder(void);
/* Adds one to a number in a slot, in the folder of the flag --saves, and prints it. */
void count_a_visit(int argc, char **argv);
/* Prints the name of the kernels, and a hash of frames that threads have drawn with them. */
void draw_with_workers(void);

#endif
