#include "base/heap.h"
#include "base/rng.h"
#include "support/check.h"

TEST(an_empty_heap_gives_nothing)
{
    struct heap heap = {0};
    struct heap_entry entry;
    assert_false(heap_pop(&heap, &entry));
    heap_push(&heap, 1.0, 7);
    heap_clear(&heap);
    assert_false(heap_pop(&heap, &entry));
    heap_free(&heap);
}

TEST(every_pop_gives_the_least_key_that_is_left)
{
    enum { COUNT = 2000 };
    static double keys[COUNT];
    static bool queued[COUNT];
    struct rng rng = rng_seeded(1);
    struct heap heap = {0};
    uint32_t pushed = 0;

    for (uint32_t popped = 0; popped < COUNT;) {
        if (pushed < COUNT && (pushed == popped || rng_chance(&rng, 3, 5))) {
            keys[pushed] = rng_below(&rng, 300) - 100.5;
            queued[pushed] = true;
            heap_push(&heap, keys[pushed], pushed);
            pushed++;
            continue;
        }
        struct heap_entry entry;
        assert_true(heap_pop(&heap, &entry));
        assert_true(queued[entry.item] && entry.key == keys[entry.item]);
        queued[entry.item] = false;
        popped++;
        for (uint32_t i = 0; i < pushed; i++)
            assert_true(!queued[i] || keys[i] >= entry.key);
    }
    assert_int_equal(heap.count, 0);
    heap_free(&heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_heap_gives_nothing),
        cmocka_unit_test(every_pop_gives_the_least_key_that_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
