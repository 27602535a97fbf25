#include "term/fake_keystrokes.h"

#include <stdlib.h>

/* Our own frames queue for 0.1 s at most. An outage delays only the probes that were in transit, so
 * it cannot make several late one after another. */
static const double late_seconds = 0.7;
enum { LATE_REPLIES = 3 };

void fake_keystrokes_note_reply(struct fake_keystrokes *fakes, const struct pacer *pacer,
                                double now)
{
    const struct link_batch *batch = &pacer->batches[0];
    if (pacer->batch_count == 0 || batch->is_untimed || batch->probe_at < fakes->late_at)
        return;
    if (now - batch->probe_at < link_estimate_base(&pacer->link) + late_seconds) {
        fakes->late_count = 0;
        return;
    }
    fakes->late_at = now;
    fakes->is_suspected |= ++fakes->late_count >= LATE_REPLIES;
}

bool fake_keystrokes_needs_advice(const struct fake_keystrokes *fakes)
{
    return fakes->is_suspected && getenv("SSH_CONNECTION");
}

void fake_keystrokes_draw(const struct fake_keystrokes *fakes, struct canvas *canvas)
{
    struct ink text = ink_reverse(COLOUR_WARNING);
    text.priority = PRIORITY_URGENT;
    text.group = INK_GROUPS - 1; /* frames are seconds apart, so it must go in one */
    if (fake_keystrokes_needs_advice(fakes))
        canvas_text(canvas, 0, canvas->rows - 1, text, FAKE_KEYSTROKES_ADVICE);
}
