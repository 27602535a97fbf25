/* FNV-1a over values, not over memory, so that padding and byte order do not show. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_string(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_byte(hash, (uint8_t)*text);
    return hash;
}

static inline uint64_t hash_integer(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    return hash;
}

/* To 30 bits, so that the last digits, which vary between machines, hardly ever show. */
static inline uint64_t hash_real(uint64_t hash, double value)
{
    int exponent;
    hash = hash_integer(hash, llround(ldexp(frexp(value, &exponent), 30)));
    return hash_integer(hash, exponent);
}

static inline uint64_t hash_reals(uint64_t hash, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_real(hash, values[i]);
    return hash;
}

#endif
