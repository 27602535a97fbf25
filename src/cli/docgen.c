/* A build tool: writes a man page or a completion script to standard output. */
#include <stdio.h>
#include <string.h>

#include "cli/completion.h"
#include "cli/manual.h"

int main(int argc, char **argv)
{
    struct error err = {"usage: docgen bash | zsh | fish | man TEMPLATE"};
    const char *what = argc > 1 ? argv[1] : "";
    bool ok = true;
    if (strcmp(what, "bash") == 0)
        completion_write_bash(stdout);
    else if (strcmp(what, "zsh") == 0)
        completion_write_zsh(stdout);
    else if (strcmp(what, "fish") == 0)
        completion_write_fish(stdout);
    else
        ok = strcmp(what, "man") == 0 && argc == 3 && manual_expand(argv[2], stdout, &err);
    if (!ok)
        fprintf(stderr, "docgen: %s\n", err.message);
    return ok && fflush(stdout) == 0 ? 0 : 1;
}
