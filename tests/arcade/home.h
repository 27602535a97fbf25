/* For tests of games and stored files: a fresh home folder, other processes, and the screen. */
#ifndef ARCADE_HOME_H
#define ARCADE_HOME_H

#include <sys/types.h>

#include "support/check.h"
#include "support/fixture.h"

#define assert_shows(stage, text) assert_contains(stage_screen(stage), text)
#define assert_hides(stage, text) assert_null(strstr(stage_screen(stage), text))

/* Moves both XDG folders to a new, empty place. */
void home_new(void);

/* Within the cellcade folder there, which is made. The path is good until the program ends. */
const char *home_path(const char *name);
const char *home_write(const char *name, const char *text);

/* Good until the next call. */
const char *home_read(const char *path);

/* Hidden files too. A missing folder has none. */
int home_count_files(const char *folder);

/* The path of the only file in a folder, good until the next call. */
const char *home_only_file(const char *folder);

/* Runs `work` in a child process, whose exit status tells whether it returned true. */
pid_t process_fork(bool (*work)(int argument), int argument);
bool process_succeeded(pid_t child);
void process_kill(pid_t child);

/* Makes writes beyond that many bytes of a file fail, as on a full disk. For a child process. */
void process_fill_disk(int bytes);

/* Lets the clock run until the text is on the screen, for ten minutes at most. */
void stage_wait_for(struct stage *stage, const char *text);

#endif
