/*
 * A companion is a program of ours that links a large library, so that cellcade itself need not
 * load that library each time it starts.
 */
#ifndef BASE_COMPANION_H
#define BASE_COMPANION_H

/* Tells where the running program is, for systems that do not. `argv0` must stay valid. */
void companion_set_own_name(const char *argv0);

/*
 * The path of a companion, which the caller frees, or null if there is none. It is looked for in
 * $CELLCADE_LIBEXEC if that is set; otherwise beside the running program, as in a build folder,
 * and then where it is installed.
 */
char *companion_find(const char *name);

/* The path of the running program, which the caller frees, or null if it is not known. */
char *companion_own_path(void);

#endif
