#include "arcade/home.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/folder.h"

static int homes;

void home_new(void)
{
    char name[32];
    snprintf(name, sizeof name, "home%d", ++homes);
    const char *home = scratch_path(name);
    setenv("XDG_CONFIG_HOME", home, 1);
    setenv("XDG_STATE_HOME", home, 1);
}

const char *home_path(const char *name)
{
    char relative[256];
    snprintf(relative, sizeof relative, "home%d/cellcade/%s", homes, name);
    const char *path = scratch_path(relative);
    struct error err;
    assert_true(folder_make_parents(path, &err));
    return path;
}

const char *home_write(const char *name, const char *text)
{
    const char *path = home_path(name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *home_read(const char *path)
{
    static char text[1 << 18];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_true(feof(file));
    fclose(file);
    return text;
}

static int list_files(const char *folder, char *last, size_t size)
{
    int count = 0;
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            snprintf(last, size, "%s/%s", folder, entry->d_name);
            count++;
        }
    closedir(listing);
    return count;
}

int home_count_files(const char *folder)
{
    return list_files(folder, NULL, 0);
}

const char *home_only_file(const char *folder)
{
    static char path[4096];
    assert_int_equal(list_files(folder, path, sizeof path), 1);
    return path;
}

pid_t process_fork(bool (*work)(int argument), int argument)
{
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0)
        return child;
    /* Otherwise a failed assertion would go on to run the remaining tests in the child. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    signal(SIGABRT, SIG_DFL);
    _exit(work(argument) ? 0 : 1);
}

bool process_succeeded(pid_t child)
{
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void process_kill(pid_t child)
{
    int status;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

void process_fill_disk(int bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = (rlim_t)bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void stage_wait_for(struct stage *stage, const char *text)
{
    for (int second = 0; second < 600 && !strstr(stage_screen(stage), text); second++)
        stage_wait(stage, 1.0);
    assert_shows(stage, text);
}
