#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "base/companion.h"
#include "cli/cli.h"
#include "term/term.h"

int main(int argc, char **argv)
{
    /* Only the character set follows the locale, so that numbers keep their decimal point. */
    setlocale(LC_CTYPE, "");

    companion_set_own_name(argv[0]);

    /* A limit on the size of files is then a failed write like any other. */
    signal(SIGXFSZ, SIG_IGN);

    /* Buffered even on a terminal, so that a report appears after the progress line is erased. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    const enum mode_outcome outcome =
        cli_run((const char *const *)argv + (argc > 0), stdout, stderr);
    term_finish();
    return (int)outcome;
}
