#include "base/companion.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"

static const char *own_name;

void companion_set_own_name(const char *argv0)
{
    own_name = argv0;
}

char *companion_own_path(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    return path || !own_name || !strchr(own_name, '/') ? path : realpath(own_name, NULL);
}

static char *find_in(const char *folder, const char *name)
{
    char *path = folder_path(folder, "%s", name);
    if (access(path, X_OK) == 0)
        return path;
    free(path);
    return NULL;
}

char *companion_find(const char *name)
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
