#include "serve/keys.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/safe_write.h"
#include "base/text.h"
#include "base/token.h"

struct fingerprint keys_fingerprint(ssh_key key)
{
    struct fingerprint fingerprint = {""};
    unsigned char *hash;
    size_t length;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        return fingerprint;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    if (text)
        token_copy(fingerprint.text, sizeof fingerprint.text, text);
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}

static bool write_private(const char *path, const char *text, struct error *err)
{
    struct safe_write file;
    if (!folder_make_parents(path, err) || !safe_write_begin(&file, path, err))
        return false;
    fchmod(fileno(file.out), 0600);
    fputs(text, file.out);
    return safe_write_commit(&file, err);
}

static bool make_host_key(const char *path, struct error *err)
{
    ssh_key key = NULL;
    char *text = NULL;
    const bool made = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                      ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK;
    const bool written =
        made ? write_private(path, text, err) : error_set(err, "libssh cannot make a host key");
    ssh_string_free_char(text);
    ssh_key_free(key);
    return written;
}

static ssh_key read_host_key(const char *path, struct error *err)
{
    struct input input;
    if (!file_load_regular(&input, path, err))
        return NULL;
    ssh_key key = NULL;
    /* With no passphrase at all, OpenSSL would ask the terminal for one. */
    if (ssh_pki_import_privkey_base64((const char *)input.bytes, "", NULL, NULL, &key) != SSH_OK)
        error_set(err,
                  "%s: not a private key without a passphrase; restore it, or remove it "
                  "to have a new one made",
                  path);
    input_free(&input);
    return key;
}

ssh_key keys_host_key(const char *state, struct error *err)
{
    char *path = folder_path(state, "server/host_key");
    ssh_key key =
        !file_is_missing(path) || make_host_key(path, err) ? read_host_key(path, err) : NULL;
    free(path);
    return key;
}

/* The first type and key on the line, whatever options stand before them. It cuts up the line. */
static ssh_key key_on_line(char *cursor)
{
    for (const char *word; *(word = token_next(&cursor));) {
        const enum ssh_keytypes_e type = ssh_key_type_from_name(word);
        ssh_key key = NULL;
        if (type != SSH_KEYTYPE_UNKNOWN &&
            ssh_pki_import_pubkey_base64(token_next(&cursor), type, &key) == SSH_OK)
            return key;
    }
    return NULL;
}

/* As the file of visitors under sshd gives it. */
static struct roster_name name_on_line(const char *line)
{
    static const char option[] = "environment=\"PLAYER=";
    const char *at = strstr(line, option);
    char login[64] = "";
    if (at) {
        at += strlen(option);
        snprintf(login, sizeof login, "%.*s", (int)strcspn(at, "\""), at);
    }
    return roster_name_of_login(login);
}

bool keys_find_invitation(const char *path, ssh_key key, struct invitation *invitation,
                          struct error *err)
{
    *invitation = (struct invitation){0};
    struct input input;
    struct text text;
    if (!file_load_regular(&input, path, err))
        return false;
    const bool decoded = text_decode(&text, &input, err);
    input_free(&input);
    if (!decoded)
        return false;

    bool is_whole = true;
    for (const struct line *line = text.lines; line < text.lines + text.count; line++) {
        if (line_is_blank_or_comment(line))
            continue;
        const struct roster_name name = name_on_line(line->text);
        const bool is_private = strstr(line->text, "PRIVATE KEY");
        ssh_key listed = key_on_line(line->text);
        invitation->key_count += listed != NULL;
        if (!listed && is_whole)
            is_whole = line_error(line, err,
                                  "%s; expected a line of a .pub file, such as "
                                  "\"ssh-ed25519 AAAA...\"",
                                  is_private ? "this is a private key" : "no key is on this line");
        if (listed && key && ssh_key_cmp(listed, key, SSH_KEY_CMP_PUBLIC) == 0) {
            invitation->is_listed = true;
            invitation->name = name;
        }
        ssh_key_free(listed);
    }
    text_free(&text);
    return is_whole;
}
