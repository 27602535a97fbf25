/* Finds the known word that a mistyped one was meant to be. */
#ifndef BASE_SUGGEST_H
#define BASE_SUGGEST_H

struct suggestion {
    const char *typed;
    const char *best; /* null while nothing is near enough */
    int distance;
};

struct suggestion suggestion_for(const char *typed);

/* `word` must outlive the suggestion. */
void suggestion_consider(struct suggestion *suggestion, const char *word);

/* The nearest of a null-terminated list, or null. */
const char *suggest_among(const char *typed, const char *const *words);

#endif
