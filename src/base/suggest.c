#include "base/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"

enum { LONGEST_WORD = 40 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

struct suggestion suggestion_for(const char *typed)
{
    return (struct suggestion){.typed = typed};
}

void suggestion_consider(struct suggestion *suggestion, const char *word)
{
    const int typed_length = (int)strnlen(suggestion->typed, LONGEST_WORD);
    const int word_length = (int)strnlen(word, LONGEST_WORD);
    const int distance = edit_distance(suggestion->typed, typed_length, word, word_length);
    const bool is_slip = distance <= (typed_length > 4 ? 2 : 1) && distance < typed_length;
    const bool is_abbreviation =
        typed_length >= 3 && strncasecmp(suggestion->typed, word, (size_t)typed_length) == 0;
    if ((is_slip || is_abbreviation) && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = word;
        suggestion->distance = distance;
    }
}

const char *suggest_among(const char *typed, const char *const *words)
{
    struct suggestion suggestion = suggestion_for(typed);
    for (; *words; words++)
        suggestion_consider(&suggestion, *words);
    return suggestion.best;
}
