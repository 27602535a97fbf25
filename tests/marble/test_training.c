/* Evolving the marble's network. */
#include "sim/marble/training.h"
#include "support/check.h"

TEST(training_learns_and_does_not_depend_on_the_number_of_threads)
{
    struct marble_training *alone = marble_training_new(5, 500),
                           *shared = marble_training_new(5, 500);
    struct marble_generation outcome = marble_training_step(alone, 1);
    assert_at_most(outcome.arrived, 0.05);
    marble_training_step(shared, 3);
    assert_memory_equal(marble_training_network(alone), marble_training_network(shared),
                        sizeof(struct marble_network));
    for (int i = 1; i < 10 && outcome.arrived < 0.3; i++)
        outcome = marble_training_step(shared, 2);
    assert_at_least(outcome.arrived, 0.3);
    marble_training_free(alone);
    marble_training_free(shared);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(training_learns_and_does_not_depend_on_the_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
