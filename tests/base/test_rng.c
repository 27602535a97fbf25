#include "base/rng.h"
#include "support/check.h"

TEST(sequence_is_that_of_splitmix64)
{
    struct rng rng = rng_seeded(1234567);
    assert_true(rng_next(&rng) == UINT64_C(6457827717110365317));
    assert_true(rng_next(&rng) == UINT64_C(3203168211198807973));
    assert_true(rng_next(&rng) == UINT64_C(9817491932198370423));
}

TEST(every_value_below_a_bound_is_about_equally_likely)
{
    struct rng rng = rng_seeded(1);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++)
        counts[rng_below(&rng, 6)]++;
    for (int face = 0; face < 6; face++)
        assert_near(counts[face], 10000, 400); /* four standard deviations */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sequence_is_that_of_splitmix64),
        cmocka_unit_test(every_value_below_a_bound_is_about_equally_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
