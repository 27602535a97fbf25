/* A PNG picture without compression, which takes no library. */
#include <stdlib.h>

#include "base/memory.h"
#include "formats/image/png.h"

enum { LONGEST_BLOCK = 65535, ADLER_BASE = 65521 };

struct chunk {
    FILE *out;
    uint32_t crc;
};

static void put_bytes(struct chunk *chunk, const void *bytes, size_t size)
{
    fwrite(bytes, 1, size, chunk->out);
    for (const uint8_t *next = bytes; size > 0; size--) {
        chunk->crc ^= *next++;
        for (int bit = 0; bit < 8; bit++)
            chunk->crc = chunk->crc >> 1 ^ (chunk->crc & 1 ? 0xedb88320U : 0);
    }
}

static void put_word(struct chunk *chunk, uint32_t word)
{
    const uint8_t bytes[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16), (uint8_t)(word >> 8),
                             (uint8_t)word};
    put_bytes(chunk, bytes, sizeof bytes);
}

static struct chunk begin_chunk(FILE *out, const char *type, size_t size)
{
    struct chunk chunk = {out, 0};
    put_word(&chunk, (uint32_t)size);
    chunk.crc = 0xffffffffU;
    put_bytes(&chunk, type, 4);
    return chunk;
}

static void end_chunk(struct chunk *chunk)
{
    put_word(chunk, ~chunk->crc);
}

/* One stored block of the zlib stream, in a chunk of its own. */
static void write_block(FILE *out, const uint8_t *bytes, size_t size, uint32_t sums[2])
{
    const uint8_t head[] = {0, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)~size,
                            (uint8_t)(~size >> 8)};
    struct chunk chunk = begin_chunk(out, "IDAT", sizeof head + size);
    put_bytes(&chunk, head, sizeof head);
    put_bytes(&chunk, bytes, size);
    end_chunk(&chunk);
    for (size_t i = 0; i < size; i++) {
        sums[0] = (sums[0] + bytes[i]) % ADLER_BASE;
        sums[1] = (sums[1] + sums[0]) % ADLER_BASE;
    }
}

void png_write_stored(const struct png_rows *rows, FILE *out)
{
    fputs("\x89PNG\r\n\x1a\n", out);
    struct chunk chunk = begin_chunk(out, "IHDR", 13);
    put_word(&chunk, (uint32_t)rows->width);
    put_word(&chunk, (uint32_t)rows->height);
    put_bytes(&chunk, (const uint8_t[]){8, 6, 0, 0, 0}, 5); /* 8 bits each of RGBA */
    end_chunk(&chunk);
    chunk = begin_chunk(out, "IDAT", 2);
    put_bytes(&chunk, "\x78\x01", 2);
    end_chunk(&chunk);

    /* The last byte of the pixel before a row serves as the row's filter, which is 0. */
    struct pixel *pixels = memory_new((size_t)rows->width + 1, sizeof *pixels);
    const uint8_t *row = (const uint8_t *)pixels + sizeof *pixels - 1;
    const size_t size = 1 + (size_t)rows->width * sizeof *pixels;
    uint32_t sums[2] = {1, 0};
    for (int y = 0; y < rows->height; y++) {
        rows->fill(rows->context, y, pixels + 1);
        for (size_t at = 0; at < size; at += LONGEST_BLOCK)
            write_block(out, row + at, size - at < LONGEST_BLOCK ? size - at : LONGEST_BLOCK, sums);
    }
    free(pixels);

    chunk = begin_chunk(out, "IDAT", 9);
    put_bytes(&chunk, (const uint8_t[]){1, 0, 0, 0xff, 0xff}, 5); /* an empty last block */
    put_word(&chunk, sums[1] << 16 | sums[0]);
    end_chunk(&chunk);
    chunk = begin_chunk(out, "IEND", 0);
    end_chunk(&chunk);
}
