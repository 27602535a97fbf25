/* The decoder of keys, mouse reports and replies, fed any bytes at any pace: 0xfe and 0xff stand
 * for a short and a long pause. tests/term/input_sample.txt is a seed with every form. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "term/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(struct decoder_message message)
{
    const struct event event = message.event;
    if ((message.kind == MESSAGE_TRAIT) != (message.trait != TRAIT_NONE))
        abort();
    if (message.kind != MESSAGE_EVENT)
        return;
    const bool is_key = event.kind == EVENT_KEY || event.kind == EVENT_KEY_RELEASE;
    if (is_key != (event.key != 0) || event.key > KEY_CODE_PAGE_DOWN || event.cell.x < 0 ||
        event.cell.y < 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct capabilities old = {.keys = {{"\b", KEY_CODE_LEFT, false},
                                                     {"\033A", KEY_CODE_UP, false},
                                                     {"\033[1234567~", KEY_CODE_END, true}},
                                            .key_count = 3};
    struct decoder decoder = {.capabilities = size % 2 ? &old : NULL};
    double now = 0.0;
    for (size_t i = 0; i < size; i++) {
        if (data[i] >= 0xfe) {
            now += data[i] == 0xfe ? 0.06 : 0.6;
            check(decoder_idle(&decoder, now));
        } else {
            check(decoder_feed(&decoder, data[i], now));
        }
    }

    /* Whatever came before, a key pressed after a pause gets through. */
    decoder_idle(&decoder, now + 0.1);
    if (decoder_feed(&decoder, 'q', now + 2.0).event.key != 'q')
        abort();
    return 0;
}
