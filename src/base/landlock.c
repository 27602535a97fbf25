#define _GNU_SOURCE /* NOLINT: for syscall() and O_PATH */
#include "base/landlock.h"

#include "config.h"

#ifdef HAVE_LINUX_LANDLOCK_H

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel may be newer than its headers. These are from landlock(7), with the version of each.
 */
enum {
    FS_FIRST_RIGHTS = (1 << 13) - 1, /* 1 */
    FS_REFER = 1 << 13,              /* 2 */
    FS_TRUNCATE = 1 << 14,           /* 3 */
    NET_BIND_AND_CONNECT = 3,        /* 4 */
    SCOPE_SOCKETS_AND_SIGNALS = 3    /* 6 */
};

static long version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool landlock_is_available(void)
{
    return version() >= 1;
}

struct landlock landlock_begin(void)
{
    const long abi = version();
    const struct {
        uint64_t files, network, scoped;
    } handled = {
        .files = FS_FIRST_RIGHTS | (abi >= 2 ? FS_REFER : 0U) | (abi >= 3 ? FS_TRUNCATE : 0U),
        .network = abi >= 4 ? NET_BIND_AND_CONNECT : 0U,
        .scoped = abi >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0U,
    };
    const long rules =
        abi >= 1 ? syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0) : -1;
    return (struct landlock){(int)rules, handled.files};
}

void landlock_allow(const struct landlock *landlock, const char *path, enum landlock_use use)
{
    const int fd = landlock->rules < 0 ? -1 : open(path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return;
    struct stat status;
    const bool is_folder = fstat(fd, &status) == 0 && S_ISDIR(status.st_mode);
    uint64_t rights = LANDLOCK_ACCESS_FS_READ_FILE | (is_folder ? LANDLOCK_ACCESS_FS_READ_DIR : 0);
    if (use == LANDLOCK_WRITE)
        rights |= LANDLOCK_ACCESS_FS_WRITE_FILE | FS_TRUNCATE;
    if (use == LANDLOCK_WRITE && is_folder)
        rights |= LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR;
    const struct landlock_path_beneath_attr rule = {rights & landlock->handled, fd};
    syscall(SYS_landlock_add_rule, landlock->rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(fd);
}

bool landlock_enforce(struct landlock *landlock, struct error *err)
{
    if (landlock->rules < 0)
        return true;
    const bool ok = (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
                     syscall(SYS_landlock_restrict_self, landlock->rules, 0) == 0) ||
                    error_set(err, "Landlock cannot confine this process: %s", strerror(errno));
    close(landlock->rules);
    landlock->rules = -1;
    return ok;
}

#else

bool landlock_is_available(void)
{
    return false;
}

struct landlock landlock_begin(void)
{
    return (struct landlock){.rules = -1};
}

void landlock_allow(const struct landlock *landlock, const char *path, enum landlock_use use)
{
    (void)landlock, (void)path, (void)use;
}

bool landlock_enforce(struct landlock *landlock, struct error *err)
{
    (void)landlock, (void)err;
    return true;
}

#endif
