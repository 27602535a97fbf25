/* Each limit is refused by name, in half a gigabyte of address space. */
#include <stdio.h>
#include <string.h>

#include "base/sanitizer.h"
#include "support/check.h"
#include "support/shell.h"

/* The sanitizer reserves terabytes. */
static const char *const memory_limit =
    HAS_ADDRESS_SANITIZER ? "" : "ulimit -v 500000 2>/dev/null;";

static void assert_beyond(const char *command, const char *limit)
{
    char script[512];
    snprintf(script, sizeof script, "%s %s", memory_limit, command);
    const struct shell_run run = shell_run(script);
    char plain[512] = ""; /* without the commas between thousands */
    size_t length = 0;
    for (const char *at = run.errors; *at && length + 1 < sizeof plain; at++)
        if (*at != ',')
            plain[length++] = *at;
    assert_contains(plain, limit);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.errors + strcspn(run.errors, "\n"), "\n");
}

TEST(a_small_file_that_claims_a_huge_size_is_refused)
{
    assert_beyond("printf 'P4 99999 99999 x' | cellcade maze -", "16384");
    assert_beyond("printf 'type octile\\nheight 99999\\nwidth 9\\nmap\\n.\\n' | cellcade maze -",
                  "16384");
    assert_beyond("cellcade maze --generate 99999x99999", "16384");
    assert_beyond("printf 'P5 9000 9000 255 x' | cellcade route -", "8192");
    assert_beyond("printf 'ncols 9000\\nnrows 9000\\ncellsize 1\\n1\\n' | cellcade route -",
                  "8192");
}

TEST(too_many_of_anything_is_refused)
{
    assert_beyond("awk 'BEGIN { print \"size 900 900\\nball_radius 1\\nhole_radius 1\\nstart 2 "
                  "2\\ngoal 4 4\";"
                  "for (i = 0; i <= 20000; i++) print \"hole 50 50\" }' | cellcade maze -",
                  "20000");
    assert_beyond("awk 'BEGIN { for (i = 0; i <= 1000000; i++) print i \",0\" }' | cellcade roll -",
                  "1000000");
    assert_beyond("cellcade hoop --time 1e6", "10000000");
    assert_beyond("cellcade roll --format csv --sample 1e-9", "10000000");
}

TEST(endless_input_is_refused)
{
    assert_beyond("cellcade maze /dev/zero", "1 GiB");
    assert_beyond("cellcade replay - </dev/zero", "1 GiB");
    if (*memory_limit)
        assert_beyond("yes 2>/dev/null | cellcade route -", "1 GiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_file_that_claims_a_huge_size_is_refused),
        cmocka_unit_test(too_many_of_anything_is_refused),
        cmocka_unit_test(endless_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
