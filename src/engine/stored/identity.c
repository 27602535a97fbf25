#include "engine/stored/identity.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define SEEDED_TAG "+seeded"
#define DAILY_TAG "+daily-"

enum { ID_DIGITS = 16 };

void occasion_name_table(const struct occasion *occasion, char *name, size_t size)
{
    const size_t length = strlen(name);
    if (occasion->kind == OCCASION_DAILY)
        snprintf(name, size, OCCASION_DAILY_TABLE "%s", occasion->day);
    else if (occasion->kind == OCCASION_SEEDED)
        snprintf(name + length, size - length, ", chosen seed");
}

struct identity_text identity_text(const struct identity *identity)
{
    static const char *const tags[] = {
        [OCCASION_ORDINARY] = "", [OCCASION_SEEDED] = SEEDED_TAG, [OCCASION_DAILY] = DAILY_TAG};
    const struct occasion *occasion = &identity->occasion;
    struct identity_text shown;
    snprintf(shown.text, sizeof shown.text, "+%016" PRIx64 "%s%s", identity->id,
             tags[occasion->kind], occasion->kind == OCCASION_DAILY ? occasion->day : "");
    return shown;
}

struct identity identity_of_file(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *plus = strchr(name, '+');
    struct identity identity = {.id = HASH_START};
    if (!plus || strspn(plus + 1, "0123456789abcdef") != ID_DIGITS) {
        for (; *name; name++)
            identity.id = hash_byte(identity.id, (uint8_t)*name);
        return identity;
    }
    identity.id = strtoull(plus + 1, NULL, 16);
    const char *tag = plus + 1 + ID_DIGITS;
    if (strncmp(tag, SEEDED_TAG, strlen(SEEDED_TAG)) == 0) {
        identity.occasion.kind = OCCASION_SEEDED;
    } else if (strncmp(tag, DAILY_TAG, strlen(DAILY_TAG)) == 0) {
        identity.occasion.kind = OCCASION_DAILY;
        snprintf(identity.occasion.day, sizeof identity.occasion.day, "%.10s",
                 tag + strlen(DAILY_TAG));
    }
    return identity;
}
