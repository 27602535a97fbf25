#include "support/pty_tests.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

struct started_test {
    pid_t pid;
    FILE *log;
};

int pty_skip_tests(const char *what, const char *why)
{
    printf("# SKIPPED: %s, since %s\n1..0\n", what, why);
    return 0;
}

bool pty_is_available(void)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    return master >= 0 && close(master) == 0;
}

bool pty_has_program(const char *name)
{
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        char path[4096];
        const size_t length = strcspn(folder, ":");
        snprintf(path, sizeof path, "%.*s/%s", (int)length, folder, name);
        if (access(path, X_OK) == 0)
            return true;
        folder += length + (folder[length] == ':');
    }
    return false;
}

static struct started_test start_test(const struct CMUnitTest *test)
{
    FILE *log = tmpfile();
    fflush(NULL);
    const pid_t pid = log ? fork() : -1;
    if (pid < 0) {
        perror(test->name);
        abort();
    }
    if (pid == 0) {
        const struct CMUnitTest alone[] = {*test};
        dup2(fileno(log), STDOUT_FILENO);
        dup2(fileno(log), STDERR_FILENO);
        exit(cmocka_run_group_tests(alone, NULL, NULL));
    }
    return (struct started_test){pid, log};
}

/* Of a test that passed, only what it skipped is shown. */
static bool report(struct started_test test, size_t number, const char *name)
{
    int status = 0;
    const bool passed = waitpid(test.pid, &status, 0) == test.pid && status == 0;
    printf("%s %zu - %s\n", passed ? "ok" : "not ok", number, name);
    char *line = NULL;
    size_t size = 0;
    for (fseek(test.log, 0, SEEK_SET); getline(&line, &size, test.log) > 0;) {
        const int length = (int)strcspn(line, "\n");
        if (strncmp(line, "# SKIPPED:", strlen("# SKIPPED:")) == 0)
            printf("%.*s\n", length, line);
        else if (!passed)
            printf("#   %.*s\n", length, line);
    }
    free(line);
    fclose(test.log);
    return passed;
}

int pty_run_tests(const char *what, const struct CMUnitTest *tests, size_t count)
{
    static struct started_test started[64];
    if (!pty_is_available())
        return pty_skip_tests(what, "there are no pseudo-terminals");
    if (count > COUNT_OF(started))
        abort();
    printf("1..%zu\n", count);
    for (size_t i = 0; i < count; i++)
        started[i] = start_test(&tests[i]);
    bool all_passed = true;
    for (size_t i = 0; i < count; i++)
        all_passed &= report(started[i], i + 1, tests[i].name);
    return all_passed ? 0 : 1;
}
