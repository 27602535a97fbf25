#include "engine/level.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/safe_write.h"
#include "engine/builtin.h"

bool level_is_built_in(const char *mode, const struct input *input)
{
    /* A file that a recording embeds may have the name of a built-in level. */
    const struct builtin *level = input->is_file ? NULL : builtin_find(mode, input->name);
    return level && level->size == input->size &&
           memcmp(level->bytes, input->bytes, level->size) == 0;
}

bool level_is_overridden(const struct options *options, const char *name)
{
    const enum option_source source = options_source(options, name);
    return source == FROM_USER || source == FROM_SETTINGS;
}

void level_table_name(char *name, size_t size, const char *level, bool is_standard,
                      uint64_t conditions)
{
    if (is_standard)
        snprintf(name, size, "%s", level);
    else
        snprintf(name, size, "%.40s %08x", level, (unsigned)(conditions >> 32));
}

bool level_needs_own_medals(const struct options *options, bool is_altered)
{
    return !options_has(options, "gold") || (is_altered && !level_is_overridden(options, "gold"));
}

struct medals level_medals_for_time(double time, struct medals multiples)
{
    return (struct medals){ceil(10.0 * time * multiples.bronze) / 10.0,
                           ceil(10.0 * time * multiples.silver) / 10.0,
                           ceil(10.0 * time * multiples.gold) / 10.0};
}

bool level_copy(const struct input *level, const char *path, struct error *err)
{
    struct stat status;
    struct safe_write file;
    if (!level)
        return error_set(err, "--copy: there is no level to copy; name one that --list gives");
    if (strcmp(path, "-") == 0)
        return error_set(err, "--copy: name a file, such as /dev/stdout, and not '-'");
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0)
        return error_set(err, "%s: it exists already, and --copy replaces no file", path);
    if (!safe_write_begin(&file, path, err))
        return false;
    fwrite(level->bytes, 1, level->size, file.out);
    return safe_write_commit(&file, err);
}
