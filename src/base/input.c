#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { CHUNK = 1 << 16 };

static bool refuse_size(const struct input *input, struct error *err)
{
    return error_set(err, "%s: is larger than the limit of 1 GiB for any input", input->name);
}

static ssize_t read_some(int descriptor, void *bytes, size_t size)
{
    ssize_t got;
    do
        got = read(descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    return got;
}

/* Out of memory on a stream: reads on without keeping it, to tell which limit it has broken. */
static bool give_up_on_stream(struct input *input, int descriptor, struct error *err)
{
    for (size_t size = input->size; size <= INPUT_LIMIT;) {
        const ssize_t got = read_some(descriptor, input->bytes, CHUNK);
        if (got <= 0)
            memory_exhausted();
        size += (size_t)got;
    }
    return refuse_size(input, err);
}

/* No format starts with so many zeros, and /dev/zero need not cost a gigabyte to find out. */
static bool starts_with_zeros(const struct input *input)
{
    return input->size >= CHUNK && input->bytes[0] == 0 &&
           memcmp(input->bytes, input->bytes + 1, CHUNK - 1) == 0;
}

static bool read_all(struct input *input, int descriptor, size_t expected, struct error *err)
{
    size_t capacity = expected + CHUNK;
    input->bytes = memory_resize(NULL, capacity + 1, 1);
    for (;;) {
        const ssize_t got =
            read_some(descriptor, input->bytes + input->size, capacity - input->size);
        if (got < 0)
            return error_set(err, "%s: cannot be read: %s", input->name, strerror(errno));
        if (got == 0)
            return true;
        input->size += (size_t)got;
        if (input->size > INPUT_LIMIT)
            return refuse_size(input, err);
        if (input->size < capacity)
            continue;
        if (starts_with_zeros(input))
            return error_set(err,
                             "%s: gives only zero bytes; an input must be text or a picture, "
                             "and end within the limit of 1 GiB",
                             input->name);
        capacity = capacity > INPUT_LIMIT / 2 ? INPUT_LIMIT + CHUNK : 2 * capacity;
        unsigned char *grown = realloc(input->bytes, capacity + 1);
        if (!grown)
            return give_up_on_stream(input, descriptor, err);
        input->bytes = grown;
    }
}

static bool read_descriptor(struct input *input, int descriptor, struct error *err)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return error_set(err, "%s: cannot be read: %s", input->name, strerror(errno));
    if (S_ISDIR(status.st_mode))
        return error_set(err, "%s: is a directory; name a file in it", input->name);
    const off_t expected = S_ISREG(status.st_mode) ? status.st_size : 0;
    if (expected > INPUT_LIMIT)
        return refuse_size(input, err);
    if (!read_all(input, descriptor, (size_t)expected, err))
        return false;
    input->bytes[input->size] = '\0';
    return input->size > 0 || error_set(err, "%s: is empty", input->name);
}

bool input_load(struct input *input, const char *path, struct error *err)
{
    const bool is_file = strcmp(path, "-") != 0;
    *input = (struct input){0};
    const int descriptor = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return error_set(err, "%s: cannot be opened: %s", path, strerror(errno));

    input->name = memory_copy_string(is_file ? path : "standard input");
    input->is_file = is_file;
    const bool ok = read_descriptor(input, descriptor, err);
    if (is_file)
        close(descriptor);
    if (!ok)
        input_free(input);
    return ok;
}

struct input input_from_memory(const char *name, const void *bytes, size_t size)
{
    struct input input = {
        .name = memory_copy_string(name), .bytes = memory_new(size + 1, 1), .size = size};
    if (size > 0)
        memcpy(input.bytes, bytes, size);
    return input;
}

void input_free(struct input *input)
{
    free(input->name);
    free(input->bytes);
    *input = (struct input){0};
}
