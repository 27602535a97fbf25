#include "engine/storage/game_identity.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define SEEDED_TAG "+seeded"
#define DAILY_TAG "+daily-"

enum { ID_DIGITS = 16 };

void score_category_name_table(const struct score_category *category, char *name, size_t size)
{
    const size_t length = strlen(name);
    if (category->kind == CATEGORY_DAILY)
        snprintf(name, size, CATEGORY_DAILY_TABLE "%s", category->day);
    else if (category->kind == CATEGORY_SEEDED)
        snprintf(name + length, size - length, ", chosen seed");
}

struct game_identity_text game_identity_text(const struct game_identity *identity)
{
    static const char *const tags[] = {
        [CATEGORY_ORDINARY] = "", [CATEGORY_SEEDED] = SEEDED_TAG, [CATEGORY_DAILY] = DAILY_TAG};
    const struct score_category *category = &identity->category;
    struct game_identity_text shown;
    snprintf(shown.text, sizeof shown.text, "+%016" PRIx64 "%s%s", identity->id,
             tags[category->kind], category->kind == CATEGORY_DAILY ? category->day : "");
    return shown;
}

struct game_identity game_identity_of_file(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *plus = strchr(name, '+');
    struct game_identity identity = {0};
    if (!plus || strspn(plus + 1, "0123456789abcdef") != ID_DIGITS) {
        identity.id = hash_string(HASH_START, name);
        return identity;
    }
    identity.id = strtoull(plus + 1, NULL, 16);
    const char *tag = plus + 1 + ID_DIGITS;
    if (strncmp(tag, SEEDED_TAG, strlen(SEEDED_TAG)) == 0) {
        identity.category.kind = CATEGORY_SEEDED;
    } else if (strncmp(tag, DAILY_TAG, strlen(DAILY_TAG)) == 0) {
        identity.category.kind = CATEGORY_DAILY;
        snprintf(identity.category.day, sizeof identity.category.day, "%.10s",
                 tag + strlen(DAILY_TAG));
    }
    return identity;
}
