#include "serve/host_key.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/safe_write.h"
#include "base/token.h"

struct key_fingerprint fingerprint_of(ssh_key key)
{
    struct key_fingerprint fingerprint = {""};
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

ssh_key host_key_load(const char *state, struct error *err)
{
    char *path = folder_path(state, "server/host_key");
    ssh_key key =
        !file_is_missing(path) || make_host_key(path, err) ? read_host_key(path, err) : NULL;
    free(path);
    return key;
}
