/* Runs the built program through the shell, in the scratch folder. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

/* Good until the next run. */
struct shell_run {
    int status;
    const char *errors;
};

/* `cellcade` is on the PATH; standard input and output are /dev/null unless redirected. */
struct shell_run shell_run(const char *script);

#endif
