#include "serve/invitation.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/text.h"

#define BLANKS " \t"
#define EXPECTED "expected a line of a .pub file, such as \"ssh-ed25519 AAAA...\""

/* A line is: [option,option,...] type base64 [comment] */
struct listed_key {
    ssh_key key;
    struct roster_name name;
};

/* The first of `stops` that is outside double quotes, or the end. \" does not close them. */
static char *find_unquoted(char *text, const char *stops)
{
    for (bool is_quoted = false; *text && (is_quoted || !strchr(stops, *text)); text++) {
        if (text[0] == '\\' && text[1] == '"')
            text++;
        else if (*text == '"')
            is_quoted = !is_quoted;
    }
    return text;
}

/* Terminates the next field in place, and steps past it. */
static char *next_field(char **cursor, const char *separators)
{
    char *field = *cursor + strspn(*cursor, separators), *end = find_unquoted(field, separators);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return field;
}

/* Of the options, only the one that names a player under sshd is used. */
static bool read_options(const struct line *line, char *options, struct roster_name *name,
                         struct error *err)
{
    static const char keyword[] = "environment=", variable[] = "\"PLAYER=";
    for (char *option; *(option = next_field(&options, ","));) {
        if (strncasecmp(option, keyword, strlen(keyword)) != 0)
            continue;
        char *value = option + strlen(keyword);
        if (value[0] != '"')
            return line_error(line, err,
                              "the value of environment needs quotes, as in "
                              "environment=\"PLAYER=ada\"");
        if (strncmp(value, variable, strlen(variable)) != 0)
            continue;
        value += strlen(variable);
        value[strcspn(value, "\"")] = '\0';
        *name = roster_name_of_login(value);
        return name->text[0] ||
               line_error(line, err, "PLAYER needs a letter from a to z, or a digit");
    }
    return true;
}

/* What is wrong with a line of a key file of another form, or null. */
static const char *other_form(const char *text)
{
    if (strstr(text, "PRIVATE KEY-----") || strstr(text, "PuTTY-User-Key-File-"))
        return "this is a private key; " EXPECTED;
    if (strstr(text, "BEGIN SSH2 PUBLIC KEY"))
        return "this key is in the form that PuTTY saves; convert it with ssh-keygen -i -f FILE";
    return NULL;
}

/* It cuts up the line. The key is the caller's to free. */
static bool read_line(const struct line *line, struct listed_key *listed, struct error *err)
{
    const char *fault = other_form(line->text);
    if (fault)
        return line_error(line, err, "%s", fault);
    char *cursor = line->text, *first = next_field(&cursor, BLANKS);
    enum ssh_keytypes_e type = ssh_key_type_from_name(first);
    if (type == SSH_KEYTYPE_UNKNOWN) {
        if (!read_options(line, first, &listed->name, err))
            return false;
        type = ssh_key_type_from_name(next_field(&cursor, BLANKS));
    }
    if (type != SSH_KEYTYPE_UNKNOWN)
        return ssh_pki_import_pubkey_base64(next_field(&cursor, BLANKS), type, &listed->key) ==
                   SSH_OK ||
               line_error(line, err,
                          "the key is damaged or cut short; it must be whole, on one line");
    return line_error(line, err, "no key is on this line; " EXPECTED);
}

bool invitation_find(const struct input *input, ssh_key key, struct invitation *invitation,
                     struct error *err)
{
    *invitation = (struct invitation){0};
    struct text text;
    if (!text_decode(&text, input, err))
        return false;

    bool is_valid = true;
    for (size_t i = 0; i < text.count; i++) {
        const struct line *line = &text.lines[i];
        if (line_is_blank_or_comment(line))
            continue;
        struct listed_key listed = {0};
        struct error later;
        if (!read_line(line, &listed, is_valid ? err : &later)) {
            is_valid = false;
            continue;
        }
        invitation->key_count++;
        if (key && !invitation->is_listed &&
            ssh_key_cmp(listed.key, key, SSH_KEY_CMP_PUBLIC) == 0) {
            invitation->is_listed = true;
            invitation->name = listed.name;
        }
        ssh_key_free(listed.key);
    }
    text_free(&text);
    return is_valid;
}

bool invitation_find_in_file(const char *path, ssh_key key, struct invitation *invitation,
                             struct error *err)
{
    *invitation = (struct invitation){0};
    struct input input;
    if (!file_load_regular(&input, path, err))
        return false;
    const bool is_valid = invitation_find(&input, key, invitation, err);
    input_free(&input);
    return is_valid;
}
