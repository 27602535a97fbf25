#include "formats/marble_network.h"

#include <inttypes.h>
#include <string.h>

#include "base/keyvalue.h"

#define SIGNATURE "cellcade-network"
#define MOST_WEIGHT 1e6

enum { VERSION = 1 };

struct reading {
    struct marble_network *network;
    bool has_signature, has_end;
    int count;
};

static bool read_signature(const struct line *line, struct error *err)
{
    struct keyvalue pair;
    double version;
    if (!keyvalue_split(line, &pair) || strcmp(pair.key, SIGNATURE) != 0)
        return line_error(line, err,
                          "this is no network; 'cellcade marble --train FILE' makes one");
    if (!keyvalue_numbers(&pair, &version, 1, SIGNATURE " 1", err))
        return false;
    return version == VERSION ||
           line_error(line, err, "the network has version %g, and this program reads %d", version,
                      VERSION);
}

static bool read_line(struct reading *reading, const struct line *line, struct error *err)
{
    struct keyvalue pair;
    double weight;
    if (!reading->has_signature) {
        reading->has_signature = true;
        return read_signature(line, err);
    }
    const bool is_pair = keyvalue_split(line, &pair);
    if (reading->has_end)
        return line_error(line, err, "there is more after the end of the network");
    if (is_pair && strcmp(pair.key, "end") == 0) {
        reading->has_end = true;
        return reading->count == NETWORK_WEIGHTS ||
               line_error(line, err, "the network has %d weights, and needs %d", reading->count,
                          NETWORK_WEIGHTS);
    }
    if (!is_pair || strcmp(pair.key, "weight") != 0)
        return line_error(line, err, "expected 'weight W' or 'end'");
    if (reading->count == NETWORK_WEIGHTS)
        return line_error(line, err, "the network has more than %d weights", NETWORK_WEIGHTS);
    if (!keyvalue_numbers(&pair, &weight, 1, "weight W", err))
        return false;
    if (fabs(weight) > MOST_WEIGHT)
        return line_error(line, err, "a weight is at most %g either way", MOST_WEIGHT);
    reading->network->weights[reading->count++] = weight;
    return true;
}

bool marble_network_read(struct marble_network *network, const struct input *input,
                         struct error *err)
{
    struct reading reading = {.network = network};
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < text.count; i++)
        ok = line_is_blank_or_comment(&text.lines[i]) || read_line(&reading, &text.lines[i], err);
    text_free(&text);
    if (ok && !reading.has_end)
        return error_set(err, "%s: the network is cut short after %d of %d weights", input->name,
                         reading.count, NETWORK_WEIGHTS);
    return ok;
}

void marble_network_write(const struct marble_network *network, uint64_t seed, int done,
                          int planned, FILE *out)
{
    fprintf(out, "%s %d\n# cellcade marble --train FILE --seed %" PRIu64 " --generations %d\n",
            SIGNATURE, VERSION, seed, planned);
    if (done < planned)
        fprintf(out, "# stopped after %d\n", done);
    for (int i = 0; i < NETWORK_WEIGHTS; i++)
        fprintf(out, "weight %.6f\n", network->weights[i]);
    fputs("end\n", out);
}
