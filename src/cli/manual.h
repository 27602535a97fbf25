/* Writes a man page from its template and the tables of commands, options, keys and levels. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include <stdio.h>

#include "base/error.h"

/*
 * Copies the roff of man/cellcade.man or man/cellcade-COMMAND.man, replacing these lines:
 *
 *   @title@               the .TH line
 *   @options@             the command's options, or in cellcade.man those of every command
 *   @keys SCENE@          keys that commands share: viewer, menu, runner, answer, ...
 *
 * In cellcade.man also @commands@ and @preferences@. In a command's page also:
 *
 *   @synopsis@            the sections NAME and SYNOPSIS
 *   @options with NAME@   only the table of options that has --NAME
 *   @keys@, @levels@      its own keys, and its built-in levels
 */
bool manual_expand(const char *path, FILE *out, struct error *err);

#endif
