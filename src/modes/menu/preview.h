/* The picture of a menu entry, made by the game or study itself. */
#ifndef MODES_MENU_PREVIEW_H
#define MODES_MENU_PREVIEW_H

#include "engine/match.h"
#include "engine/storage/score_table.h"
#include "modes/menu/catalogue.h"
#include "modes/scores/listing.h"

struct preview {
    enum catalogue_entry_kind kind;
    struct launch *launch;
    struct match match;
    struct score_table table; /* of the match */
    void *result;             /* of a study */
    struct listing listing;
    struct error failure;
};

/* Replaces what the preview held, which at first is zeros. It may take as long as the study. */
void preview_load(struct preview *preview, const struct catalogue_entry *entry,
                  struct session *session);
void preview_free(struct preview *preview);

void preview_draw(const struct preview *preview, struct canvas *canvas);

#endif
