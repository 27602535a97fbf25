/* What the tests of the cabinet share. */
#ifndef ARCADE_CABINET_H
#define ARCADE_CABINET_H

#include <sys/types.h>

#include "support/check.h"
#include "support/fixture.h"

#define assert_shows(stage, text) assert_contains(stage_screen(stage), text)
#define assert_hides(stage, text) assert_null(strstr(stage_screen(stage), text))

/* Moves both XDG folders to a new, empty place. */
void cabinet_move_home(void);

/* Within the cellcade folder there, which is made. The path is good until the program ends. */
const char *cabinet_path(const char *name);
const char *cabinet_write(const char *name, const char *text);

/* Good until the next call. */
const char *cabinet_read(const char *path);

/* Hidden files too. A missing folder has none. */
int cabinet_count_files(const char *folder);

/* The path of the only file in a folder, good until the next call. */
const char *cabinet_only_file(const char *folder);

/* Runs `work` in a child process, whose exit status tells whether it returned true. */
pid_t cabinet_fork(bool (*work)(int argument), int argument);
bool cabinet_succeeded(pid_t child);
void cabinet_kill(pid_t child);

/* Makes writes beyond that many bytes of a file fail, as on a full disk. For a child process. */
void cabinet_fill_disk(int bytes);

/* Lets the clock run until the text is on the screen, for ten minutes at most. */
void cabinet_wait_for(struct stage *stage, const char *text);

#endif
