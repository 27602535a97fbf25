#include "serve/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void set_ipv4(struct address *address, const uint8_t bytes[4])
{
    inet_ntop(AF_INET, bytes, address->host, sizeof address->host);
    memcpy(address->network + 12, bytes, 4);
    address->is_loopback = bytes[0] == 127;
    address->is_wildcard = (bytes[0] | bytes[1] | bytes[2] | bytes[3]) == 0;
}

struct address address_of(const struct sockaddr_storage *socket_address)
{
    struct address address = {0};
    if (socket_address->ss_family == AF_INET) {
        struct sockaddr_in ipv4;
        memcpy(&ipv4, socket_address, sizeof ipv4);
        address.port = ntohs(ipv4.sin_port);
        set_ipv4(&address, (const uint8_t *)&ipv4.sin_addr);
        return address;
    }
    struct sockaddr_in6 ipv6;
    memcpy(&ipv6, socket_address, sizeof ipv6);
    address.port = ntohs(ipv6.sin6_port);
    if (IN6_IS_ADDR_V4MAPPED(&ipv6.sin6_addr)) {
        set_ipv4(&address, ipv6.sin6_addr.s6_addr + 12);
        return address;
    }
    inet_ntop(AF_INET6, &ipv6.sin6_addr, address.host, sizeof address.host);
    memcpy(address.network, ipv6.sin6_addr.s6_addr, 8);
    address.is_loopback = IN6_IS_ADDR_LOOPBACK(&ipv6.sin6_addr);
    address.is_wildcard = IN6_IS_ADDR_UNSPECIFIED(&ipv6.sin6_addr);
    return address;
}

static bool copy_part(char *to, size_t size, const char *from, const char *end)
{
    if ((size_t)(end - from) >= size)
        return false;
    memcpy(to, from, (size_t)(end - from));
    to[end - from] = '\0';
    return true;
}

static bool split(const char *text, struct address_text *parsed)
{
    const char *colon = strrchr(text, ':');
    if (!colon)
        return false;
    const char *port = colon + 1, *end = port + strspn(port, "0123456789");
    const bool has_brackets = text[0] == '[' && colon[-1] == ']';
    if (end == port || *end || !copy_part(parsed->port, sizeof parsed->port, port, end) ||
        strtol(port, NULL, 10) > 65535 ||
        !copy_part(parsed->host, sizeof parsed->host, text + has_brackets, colon - has_brackets))
        return false;
    return has_brackets ? parsed->host[0] != '\0' : !strchr(parsed->host, ':');
}

bool address_parse(const char *text, struct address_text *parsed, struct error *err)
{
    return split(text, parsed) ||
           error_set(err,
                     "--listen: '%s' is not ADDRESS:PORT; write 127.0.0.1:2222, [::1]:2222, "
                     "or :2222 for every address",
                     text);
}

static int listen_on(const struct addrinfo *choice)
{
    const int fd = socket(choice->ai_family, choice->ai_socktype, choice->ai_protocol);
    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (choice->ai_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(fd, choice->ai_addr, choice->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

/* Tries the preferred family first. It goes on to the other only if the machine lacks that one: a
 * port that is in use in either is an error. */
static int listen_on_best(const struct addrinfo *choices, int preferred_family)
{
    errno = EAFNOSUPPORT;
    for (int pass = 0; pass < 2; pass++)
        for (const struct addrinfo *choice = choices; choice; choice = choice->ai_next) {
            if ((choice->ai_family == preferred_family) != (pass == 0))
                continue;
            const int fd = listen_on(choice);
            if (fd >= 0 || (errno != EAFNOSUPPORT && errno != EADDRNOTAVAIL))
                return fd;
        }
    return -1;
}

static const char *advice_for(int cause)
{
    if (cause == EADDRINUSE)
        return "; choose another port with --listen";
    if (cause == EACCES)
        return "; ports below 1024 need a privilege, so choose a higher one";
    return cause == EADDRNOTAVAIL ? "; give an address of this machine, or :PORT for all" : "";
}

int address_listen(const char *text, struct address *bound, struct error *err)
{
    struct address_text parsed = {0};
    if (!address_parse(text, &parsed, err))
        return -1;
    const char *host = parsed.host;
    const struct addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *choices;
    const int fault = getaddrinfo(host[0] ? host : NULL, parsed.port, &hints, &choices);
    if (fault != 0) {
        error_set(err, "--listen: %s: %s", host, gai_strerror(fault));
        return -1;
    }
    /* The IPv6 wildcard takes IPv4 too. */
    const int fd = listen_on_best(choices, host[0] ? AF_INET : AF_INET6);
    const int cause = errno;
    freeaddrinfo(choices);
    if (fd < 0) {
        error_set(err, "cannot listen on %s: %s%s", text, strerror(cause), advice_for(cause));
        return -1;
    }
    struct sockaddr_storage own = {0};
    getsockname(fd, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    *bound = address_of(&own);
    return fd;
}
