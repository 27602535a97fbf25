/* The reader of scores. Whatever it takes or salvages must be written so that it reads whole. */
#include <stdint.h>
#include <stdlib.h>

#include "engine/storage/score_table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool parse(struct score_tables *scores, const void *bytes, size_t size)
{
    struct error err;
    struct input input = input_from_memory("fuzz", bytes, size);
    const bool is_whole = score_tables_parse(scores, &input, &err);
    input_free(&input);
    return is_whole;
}

static int count_scores(const struct score_tables *scores)
{
    int count = 0;
    for (size_t i = 0; i < scores->count; i++)
        count += scores->tables[i].count;
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct score_tables first = {0}, second = {0};
    parse(&first, data, size);

    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    score_tables_write(&first, out);
    fclose(out);
    if (!parse(&second, text, length) || count_scores(&second) != count_scores(&first))
        abort();

    free(text);
    score_tables_free(&first);
    score_tables_free(&second);
    return 0;
}
