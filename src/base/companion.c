#include "base/companion.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/memory.h"

extern char **environ;

enum { STATUS_NOT_LOADED = 127 }; /* of the dynamic loaders of glibc and musl */

/* The packages have their Debian names. */
static const struct requirement {
    const char *program, *feature, *library, *package_to_build, *package_to_run, *alternative;
} requirements[] = {
    [COMPANION_JPEG] = {"cellcade-decode-jpeg", "reading JPEG", "libjpeg-turbo", "libjpeg-dev",
                        "libjpeg62-turbo", ", or save the picture as PNG"},
    [COMPANION_GIF] = {"cellcade-decode-gif", "reading GIF", "giflib", "libgif-dev", "libgif7",
                       ", or save the picture as PNG"},
    [COMPANION_WEBP] = {"cellcade-decode-webp", "reading WebP", "libwebp", "libwebp-dev",
                        "libwebp7", ", or save the picture as PNG"},
    [COMPANION_SVG] = {"cellcade-decode-svg", "turning SVG into pixels", "librsvg", "librsvg2-dev",
                       "librsvg2-2", ", or use another format"},
    [COMPANION_GEOTIFF] = {"cellcade-decode-geotiff", "reading GeoTIFF", "libtiff", "libtiff-dev",
                           "libtiff6", ", or save the map as an ESRI grid"},
    [COMPANION_SERVER] = {"cellcade-serve", "serving", "libssh 0.10 or later", "libssh-dev",
                          "libssh-4", ""},
};

static const char *own_name;

void companion_set_own_name(const char *argv0)
{
    own_name = argv0;
}

static char *find_in(const char *folder, const char *name)
{
    char *path = folder_path(folder, "%s", name);
    if (access(path, X_OK) == 0)
        return path;
    free(path);
    return NULL;
}

/* The file that a shell runs for this command. */
static char *find_command(const char *command)
{
    if (strchr(command, '/'))
        return memory_copy_string(command);
    const char *search_path = getenv("PATH");
    char *folders = memory_copy_string(search_path ? search_path : ""), *rest, *found = NULL;
    for (char *folder = strtok_r(folders, ":", &rest); folder && !found;
         folder = strtok_r(NULL, ":", &rest))
        found = find_in(folder, command);
    free(folders);
    return found;
}

char *companion_own_path(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    if (path || !own_name)
        return path;
    /* The BSDs and macOS have no such link. */
    char *command = find_command(own_name);
    path = command ? realpath(command, NULL) : NULL;
    free(command);
    return path;
}

static char *find_program(const char *name)
{
    const char *chosen = getenv("CELLCADE_LIBEXEC");
    if (chosen && *chosen)
        return find_in(chosen, name);

    char *found = NULL;
    char *own = companion_own_path();
    if (own) {
        *strrchr(own, '/') = '\0';
        found = find_in(own, name);
    }
    free(own);
    return found ? found : find_in(PKGLIBEXECDIR, name);
}

char *companion_find(enum companion companion, struct error *err)
{
    const struct requirement *needs = &requirements[companion];
    char *path = find_program(needs->program);
    if (!path)
        error_set(err,
                  "%s needs the program %s, which is missing; install %s (%s) and build again%s",
                  needs->feature, needs->program, needs->library, needs->package_to_build,
                  needs->alternative);
    return path;
}

/* Runs it with no input. Gives its exit status, or -1, and the first line of its standard error. */
static int run_idle(char *path, char *line, int line_size)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    const int cause = posix_spawn(&child, path, &actions, NULL, (char *[]){path, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    FILE *errors = fdopen(ends[0], "r");
    if (!errors)
        memory_exhausted();
    if (fgets(line, line_size, errors))
        line[strcspn(line, "\n")] = '\0';
    while (getc(errors) != EOF)
        continue;
    fclose(errors);
    if (cause != 0)
        return -1;

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool companion_check_loads(enum companion companion, char *path, struct error *err)
{
    const struct requirement *needs = &requirements[companion];
    char complaint[512] = "";
    if (run_idle(path, complaint, sizeof complaint) != STATUS_NOT_LOADED)
        return true;
    /* The loader also gives up when memory is short. */
    if (!strstr(complaint, "No such file"))
        return error_set(err, "%s needs a program that cannot start: %s", needs->feature,
                         complaint);
    return error_set(err, "%s needs %s, which is not installed; install the package %s%s",
                     needs->feature, needs->library, needs->package_to_run, needs->alternative);
}
