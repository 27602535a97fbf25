/* The text layer: decoding, `key value` lines as options, and tables. */
#include <stdint.h>

#include "base/keyvalue.h"
#include "base/table.h"
#include "engine/launch.h"
#include "modes/modes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct table_rules rules[] = {{"points", 2, 3, 1000, .ragged = true},
                                               {"a matrix", 1, 100, 100, .gaps = true}};
    struct input input = input_from_memory("fuzz", data, size);
    struct text text;
    struct error err;
    if (text_decode(&text, &input, &err)) {
        struct table table;
        for (size_t i = 0; i < 2; i++)
            if (table_read(&table, &text, &rules[i], &err))
                table_free(&table);
        for (const struct mode *const *mode = modes; *mode; mode++) {
            struct options *options = launch_options(*mode);
            options_take_lines(options, &text, FROM_FILE, &err);
            options_free(options);
        }
        for (size_t i = 0; i < text.count; i++)
            keyvalue_judge_unknown(&text.lines[i], i == 0, (const char *const[]){"radius", NULL},
                                   &err);
        text_free(&text);
    }
    input_free(&input);
    return 0;
}
