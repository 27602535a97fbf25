/* Counting the bits of a word, and arrays of bits. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline int bits_count(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(word * UINT64_C(0x0101010101010101) >> 56);
}

/* The position of the lowest set bit; `word` is not zero. */
static inline int bits_lowest(uint64_t word)
{
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    return bits_count(~word & (word - 1));
#endif
}

/* The position of the highest set bit; `word` is not zero. */
static inline int bits_highest(uint64_t word)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(word);
#else
    int position = 0;
    while (word >>= 1)
        position++;
    return position;
#endif
}

static inline bool bits_test(const uint64_t *words, uint32_t at)
{
    return words[at / 64] >> at % 64 & 1;
}

static inline void bits_set(uint64_t *words, uint32_t at)
{
    words[at / 64] |= UINT64_C(1) << at % 64;
}

static inline void bits_clear(uint64_t *words, uint32_t at)
{
    words[at / 64] &= ~(UINT64_C(1) << at % 64);
}

/* The 64 bits from `at` on. The word after the one that holds `at` must exist. */
static inline uint64_t bits_window(const uint64_t *words, uint32_t at)
{
    return words[at / 64] >> at % 64 | words[at / 64 + 1] << 1 << (63 - at % 64);
}

#endif
