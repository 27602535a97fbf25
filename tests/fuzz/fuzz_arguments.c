/* The parser of command lines, as a kiosk's visitor reaches it through --request. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output.h"
#include "cli/request.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever the visitor asked for, the host's options stand, and no other file is named. */
static bool keeps_host_options(const struct options *options)
{
    for (size_t i = 0; i < options_count(options); i++) {
        const struct option_spec *spec = options_spec_at(options, i);
        if (spec->kind == OPTION_PATH && strcmp(spec->name, "state-dir") != 0 &&
            options_has(options, spec->name))
            return false;
    }
    return options_flag(options, "kiosk") && options_flag(options, "confine") &&
           strcmp(options_text(options, "state-dir"), "state") == 0 &&
           strcmp(options_text(options, "name"), "ada") == 0 &&
           options_integer(options, "idle") == 60 && options_integer(options, "max-disk") == 5;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_from_memory("fuzz", data, size);
    const char *const words[] = {"--kiosk",    "--confine",         "--state-dir=state",
                                 "--name=ada", "--idle=60",         "--max-disk=5",
                                 "--request",  (char *)input.bytes, NULL};
    struct arguments arguments;
    struct request request = {0};
    struct error err;
    if (arguments_parse(&arguments, words, &err) &&
        request_apply(&request, &arguments, words, &err) &&
        output_choose_format(&arguments, &err) && !keeps_host_options(arguments.options))
        abort();
    arguments_free(&arguments);
    request_free(&request);
    input_free(&input);
    return 0;
}
