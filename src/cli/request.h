/* --request: the command line of a kiosk's visitor, which cannot change what the host has set. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "cli/arguments.h"

struct request {
    const char **words; /* the host's, then the visitor's; null-terminated */
    char *text;         /* holds the visitor's words */
};

/*
 * If `arguments`, which came from `host_words`, have --request and no command, parses them again
 * with the visitor's words added. They then refer to `request`. Free it even after a failure.
 */
bool request_apply(struct request *request, struct arguments *arguments,
                   const char *const *host_words, struct error *err);
void request_free(struct request *request);

#endif
