#include "serve/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void set_ipv4(struct address *address, const uint8_t bytes[4])
{
    inet_ntop(AF_INET, bytes, address->host, sizeof address->host);
    memcpy(address->origin + 12, bytes, 4);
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
    memcpy(address.origin, ipv6.sin6_addr.s6_addr, 8);
    address.is_loopback = IN6_IS_ADDR_LOOPBACK(&ipv6.sin6_addr);
    address.is_wildcard = IN6_IS_ADDR_UNSPECIFIED(&ipv6.sin6_addr);
    return address;
}

/* Gives the port, and the host without its brackets; or null. */
static const char *split_place(const char *place, char *host, size_t size)
{
    const char *colon = strrchr(place, ':');
    if (!colon)
        return NULL;
    const char *port = colon + 1;
    const size_t digits = strspn(port, "0123456789");
    const bool has_brackets = place[0] == '[' && colon[-1] == ']';
    const int length = (int)(colon - place) - (has_brackets ? 2 : 0);
    if (digits == 0 || port[digits] || strtol(port, NULL, 10) > 65535 ||
        snprintf(host, size, "%.*s", length, place + has_brackets) >= (int)size)
        return NULL;
    return has_brackets || !strchr(host, ':') ? port : NULL;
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

/* Only a family that the machine lacks is passed over: half a port in use is still an error. */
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

int address_listen(const char *place, struct address *bound, struct error *err)
{
    char host[256];
    const char *port = split_place(place, host, sizeof host);
    if (!port) {
        error_set(err,
                  "--listen: '%s' is not ADDRESS:PORT; write 127.0.0.1:2222, [::1]:2222, "
                  "or :2222 for every address",
                  place);
        return -1;
    }
    const struct addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *choices;
    const int fault = getaddrinfo(host[0] ? host : NULL, port, &hints, &choices);
    if (fault != 0) {
        error_set(err, "--listen: %s: %s", host, gai_strerror(fault));
        return -1;
    }
    /* The IPv6 wildcard takes IPv4 too. */
    const int fd = listen_on_best(choices, host[0] ? AF_INET : AF_INET6);
    const int cause = errno;
    freeaddrinfo(choices);
    if (fd < 0) {
        error_set(err, "cannot listen on %s: %s%s", place, strerror(cause), advice_for(cause));
        return -1;
    }
    struct sockaddr_storage own = {0};
    getsockname(fd, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    *bound = address_of(&own);
    return fd;
}
