/* The addresses of the server and of its visitors. */
#ifndef SERVE_ADDRESS_H
#define SERVE_ADDRESS_H

#include <netinet/in.h>
#include <stdint.h>
#include <sys/socket.h>

#include "base/error.h"

struct address {
    char host[INET6_ADDRSTRLEN];
    int port;
    bool is_loopback, is_wildcard;

    /* What --max-per-address counts by: an IPv4 address, or the first 64 bits of an IPv6 one. */
    uint8_t network[16];
};

struct address address_of(const struct sockaddr_storage *socket_address);

struct address_text {
    char host[256]; /* a name, or an address without brackets; empty for every address */
    char port[6];
};

/* Takes "HOST:PORT", "[IPV6]:PORT", or ":PORT" for every address. It looks nothing up. */
bool address_parse(const char *text, struct address_text *parsed, struct error *err);

/* Takes the same. Port 0 is any that is free. Returns the socket and where it is bound, or -1. */
int address_listen(const char *text, struct address *bound, struct error *err);

#endif
