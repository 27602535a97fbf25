/* What the server reads for itself: the file of --invite, and the address of --listen, which is
 * only parsed. fuzz_arguments.c has the visitor's command. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "serve/address.h"
#include "serve/invitation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ssh_key stranger;
    if (!stranger && ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &stranger) != SSH_OK)
        abort();

    struct input input = input_from_memory("fuzz", data, size);
    struct invitation invitation;
    struct error err = {""};
    const bool is_valid = invitation_find(&input, stranger, &invitation, &err);
    if (invitation.is_listed || is_valid != (err.message[0] == '\0'))
        abort();

    /* An address means every interface only if it starts with its colon. */
    struct address_text address;
    if (address_parse((const char *)input.bytes, &address, &err) &&
        ((address.host[0] == '\0') != (input.bytes[0] == ':') ||
         strtol(address.port, NULL, 10) > 65535))
        abort();
    input_free(&input);
    return 0;
}
