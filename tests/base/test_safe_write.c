#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/home.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/safe_write.h"

static const char *target;

static void begin_with(const char *text)
{
    home_new();
    target = home_write("file", text);
}

static bool write_whole(const char *path, const void *bytes, size_t size, struct error *err)
{
    struct safe_write file;
    if (!safe_write_begin(&file, path, err))
        return false;
    fwrite(bytes, 1, size, file.out);
    return safe_write_commit(&file, err);
}

TEST(a_write_replaces_the_file_keeps_its_mode_and_leaves_nothing_else)
{
    struct error err;
    struct stat status;
    begin_with("the old, longer text");
    assert_int_equal(chmod(target, 0640), 0);

    assert_true(write_whole(target, "new", 3, &err));

    assert_string_equal(home_read(target), "new");
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(home_count_files(home_path("")), 1);
}

TEST(a_link_is_written_through)
{
    struct error err;
    begin_with("old");
    assert_int_equal(symlink(target, home_path("link")), 0);
    assert_true(write_whole(home_path("link"), "new", 3, &err));
    assert_string_equal(home_read(target), "new");
}

TEST(a_device_is_written_to_and_not_replaced)
{
    struct error err;
    struct stat status;
    begin_with("");
    const char *pipe_path = home_path("pipe");
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    FILE *reader = fopen(pipe_path, "r+");
    assert_non_null(reader);

    assert_true(safe_write_check(pipe_path, &err));
    assert_true(write_whole(pipe_path, "x", 1, &err));

    assert_int_equal(fgetc(reader), 'x');
    assert_int_equal(stat(pipe_path, &status), 0);
    assert_true(S_ISFIFO(status.st_mode));
    fclose(reader);
}

TEST(checking_that_a_file_can_be_written_changes_nothing)
{
    struct error err;
    begin_with("old");
    assert_true(safe_write_check(target, &err));
    assert_true(safe_write_check(home_path("other"), &err));
    assert_string_equal(home_read(home_only_file(home_path(""))), "old");
}

TEST(what_cannot_be_written_is_named_with_the_cause)
{
    struct error err;
    begin_with("old");
    assert_false(write_whole(scratch_path("nowhere/file"), "x", 1, &err));
    assert_contains(err.message, "nowhere/file: cannot write: ");
    assert_contains(err.message, strerror(ENOENT));
    assert_false(write_whole(home_path(""), "x", 1, &err));
    assert_contains(err.message, strerror(EISDIR));
    char *below_a_file = folder_path(target, "folder/%s", "name");
    assert_false(folder_make_parents(below_a_file, &err));
    assert_contains(err.message, "file/folder: cannot make this folder");
    free(below_a_file);
}

static bool fail_for_lack_of_room(int room)
{
    struct error err;
    process_fill_disk(room);
    return !write_whole(target, "new text", 8, &err) && strstr(err.message, "cannot write");
}

TEST(a_full_disk_leaves_the_old_file)
{
    begin_with("old");
    assert_true(process_succeeded(process_fork(fail_for_lack_of_room, 4)));
    assert_string_equal(home_read(home_only_file(home_path(""))), "old");
}

static bool die_half_way(int unused)
{
    (void)unused;
    struct error err;
    struct safe_write file;
    return safe_write_begin(&file, target, &err) && fputs("half of a long text", file.out) >= 0 &&
           fflush(file.out) == 0;
}

TEST(what_a_dead_writer_left_is_cleared_by_the_next)
{
    struct error err;
    begin_with("old");
    assert_true(process_succeeded(process_fork(die_half_way, 0)));
    assert_string_equal(home_read(target), "old");
    assert_true(write_whole(target, "new", 3, &err));
    assert_string_equal(home_read(home_only_file(home_path(""))), "new");
}

static bool find_it_claimed(int unused)
{
    (void)unused;
    return file_open_locked(target) < 0 && errno == EAGAIN;
}

TEST(a_locked_file_keeps_others_out_until_it_is_closed)
{
    begin_with("");
    const int claim = file_open_locked(target);
    assert_true(process_succeeded(process_fork(find_it_claimed, 0)));
    close(claim);
    assert_false(process_succeeded(process_fork(find_it_claimed, 0)));
}

static void assert_folder(enum folder_kind kind, const char *expected)
{
    char *folder = folder_xdg(kind);
    assert_string_equal(folder ? folder : "none", expected);
    free(folder);
}

TEST(folders_follow_the_xdg_specification)
{
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_CONFIG_HOME", "/etc/ada", 1);
    setenv("XDG_STATE_HOME", "relative/so/ignored", 1);
    assert_folder(FOLDER_CONFIG, "/etc/ada/cellcade");
    assert_folder(FOLDER_STATE, "/home/ada/.local/state/cellcade");
    unsetenv("XDG_CONFIG_HOME");
    assert_folder(FOLDER_CONFIG, "/home/ada/.config/cellcade");
    unsetenv("HOME");
    assert_folder(FOLDER_CONFIG, "none");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_replaces_the_file_keeps_its_mode_and_leaves_nothing_else),
        cmocka_unit_test(a_link_is_written_through),
        cmocka_unit_test(a_device_is_written_to_and_not_replaced),
        cmocka_unit_test(checking_that_a_file_can_be_written_changes_nothing),
        cmocka_unit_test(what_cannot_be_written_is_named_with_the_cause),
        cmocka_unit_test(a_full_disk_leaves_the_old_file),
        cmocka_unit_test(what_a_dead_writer_left_is_cleared_by_the_next),
        cmocka_unit_test(a_locked_file_keeps_others_out_until_it_is_closed),
        cmocka_unit_test(folders_follow_the_xdg_specification),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
