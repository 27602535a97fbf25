#include "formats/image/libpng.h"

#ifdef PNG_SONAME

#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>
#include <string.h>

#include "base/memory.h"

struct libpng libpng;

static struct error failure; /* empty if the library was loaded */

#define SYMBOL(name) {#name, offsetof(struct libpng, name)},
static const struct symbol {
    const char *name;
    size_t offset;
} symbols[] = {LIBPNG_FUNCTIONS(SYMBOL)};

static bool find_symbols(void *library)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        void *address = dlsym(library, symbols[i].name);
        if (!address)
            return false;
        /* POSIX gives pointers to functions and to objects the same form; C has no cast for it. */
        memcpy((char *)&libpng + symbols[i].offset, &address, sizeof address);
    }
    return true;
}

static void load(void)
{
    void *library = dlopen(PNG_SONAME, RTLD_NOW | RTLD_LOCAL);
    if (library && find_symbols(library))
        return;
    const char *cause = dlerror();
    if (strstr(cause, "No such file"))
        error_set(&failure, "reading PNG needs libpng, which is not installed; install the package "
                            "libpng16-16, or save the picture as PGM or PPM");
    else
        error_set(&failure, "reading PNG needs libpng, which cannot be loaded: %s", cause);
}

bool libpng_load(struct error *err)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return failure.message[0] == '\0' || error_set(err, "%s", failure.message);
}

#elif defined(HAVE_PNG)

#define ADDRESS(name) name,
struct libpng libpng = {LIBPNG_FUNCTIONS(ADDRESS)};

bool libpng_load(struct error *err)
{
    (void)err;
    return true;
}

#endif
