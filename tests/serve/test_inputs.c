/* What the host gives the server: the file of --invite, the address of --listen, and signals. */
#include <poll.h>
#include <signal.h>
#include <string.h>

#include "base/memory.h"
#include "serve/address.h"
#include "serve/invitation.h"
#include "serve/server.h"
#include "support/check.h"

#define BASE64 "AAAAC3NzaC1lZDI1NTE5AAAAIKOFoWVlY5ncnZYxojSDc9rP7qXSn2TcKA5CQ4Pxuxe7"
#define KEY "ssh-ed25519 " BASE64

static struct error err;

static bool find(const char *text, struct invitation *invitation)
{
    ssh_key key = NULL;
    assert_int_equal(ssh_pki_import_pubkey_base64(BASE64, SSH_KEYTYPE_ED25519, &key), SSH_OK);
    struct input input = input_from_memory("friends", text, strlen(text));
    const bool is_valid = invitation_find(&input, key, invitation, &err);
    input_free(&input);
    ssh_key_free(key);
    return is_valid;
}

TEST(a_key_is_found_with_the_name_that_its_options_give)
{
    static const char *const cases[][2] = {
        {KEY, ""},
        {"\xef\xbb\xbf# friends\r\n\r\n\tssh-ed25519\t" BASE64 " Ada's \"laptop\r\n", ""},
        {"restrict,Environment=\"PLAYER=Ada\",pty " KEY, "ada"},
        {"command=\"a, #b \\\" c\",environment=\"TZ=UTC\",environment=\"PLAYER=ada\" " KEY, "ada"},
        {KEY " was environment=\"PLAYER=eve\"", ""},
        {"environment=\"PLAYER=ada\" " KEY "\n" KEY, "ada"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct invitation invitation;
        assert_true(find(cases[i][0], &invitation));
        assert_true(invitation.is_listed);
        assert_string_equal(invitation.name.text, cases[i][1]);
    }
}

TEST(a_faulty_line_is_named_and_admits_nobody)
{
    static const char *const cases[][2] = {
        {"command=\"echo " KEY " \"", "no key is on this line"},
        {"environment=\"PLAYER=+++\" " KEY, "PLAYER needs a letter"},
        {"environment=PLAYER=ada " KEY, "needs quotes"},
        {"ssh-ed25519 AAAAC3NzaC1lZDI1\nNTE5", "damaged or cut short"},
        {"---- BEGIN SSH2 PUBLIC KEY ----", "ssh-keygen -i"},
        {"PuTTY-User-Key-File-3: ssh-ed25519", "this is a private key"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct invitation invitation;
        assert_false(find(cases[i][0], &invitation));
        assert_false(invitation.is_listed);
        assert_contains(err.message, "friends:1: ");
        assert_contains(err.message, cases[i][1]);
    }
}

TEST(the_other_lines_of_a_faulty_file_still_count)
{
    struct invitation invitation;
    assert_false(find("ada\n" KEY, &invitation));
    assert_true(invitation.is_listed);
    assert_true(invitation_find_in_file(SOURCE_DIR "/tests/serve/invitations.txt", NULL,
                                        &invitation, &err));
    assert_int_equal(invitation.key_count, 2);
}

TEST(an_address_is_a_host_and_a_port_and_only_a_bare_port_means_every_interface)
{
    static const char *const good[][3] = {{"127.0.0.1:2222", "127.0.0.1", "2222"},
                                          {"[::1]:0", "::1", "0"},
                                          {"localhost:65535", "localhost", "65535"},
                                          {":22", "", "22"}};
    static const char *const bad[] = {
        "", "2222", "::1:22", "[]:22", "[::1]", "a:65536", "a:", "a:-1", "a:99999999999999999999"};
    struct address_text address;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(address_parse(good[i][0], &address, &err));
        assert_string_equal(address.host, good[i][1]);
        assert_string_equal(address.port, good[i][2]);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(address_parse(bad[i], &address, &err));
}

/* The server catches signals before it announces itself, and again in each loop. */
TEST(a_signal_that_comes_before_the_loop_still_wakes_it)
{
    assert_true(server_catch_signals() >= 0);
    raise(SIGTERM);
    assert_int_equal(poll(&(struct pollfd){server_catch_signals(), POLLIN, 0}, 1, 0), 1);
    assert_true(server_take_signals());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_found_with_the_name_that_its_options_give),
        cmocka_unit_test(a_faulty_line_is_named_and_admits_nobody),
        cmocka_unit_test(the_other_lines_of_a_faulty_file_still_count),
        cmocka_unit_test(
            an_address_is_a_host_and_a_port_and_only_a_bare_port_means_every_interface),
        cmocka_unit_test(a_signal_that_comes_before_the_loop_still_wakes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
