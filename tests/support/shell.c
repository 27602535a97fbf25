#include "support/shell.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"
#include "support/fixture.h"

struct shell_run shell_run(const char *script)
{
    static const char preamble[] = "PATH=$PWD:$PATH; cd \"$HOME\" && eval \"$1\"";
    static char errors[4096];
    const char *errors_path = scratch_file("shell-errors", "");
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(open(errors_path, O_WRONLY), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", preamble, "sh", script, (char *)NULL);
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);

    FILE *file = fopen(errors_path, "r");
    assert_non_null(file);
    errors[fread(errors, 1, sizeof errors - 1, file)] = '\0';
    fclose(file);
    return (struct shell_run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                              errors};
}
