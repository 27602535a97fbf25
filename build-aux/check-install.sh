#!/bin/sh
# Builds a release tarball with clang and no optional library, out of tree and through DESTDIR,
# removes the source, runs every command, and checks that uninstalling leaves no file.
# Usage: check-install.sh TARBALL
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
mkdir "$work/build"
cd "$work/build"
sh "$work"/cellcade-*/configure -q --prefix=/usr --without-png --without-ssh --without-cmocka --without-vterm \
    --without-jpeg --without-gif --without-webp --without-rsvg \
    --enable-werror CC=clang CFLAGS=-O1
make -s -j "$(getconf _NPROCESSORS_ONLN)" install DESTDIR="$work/kept" >/dev/null
make -s install DESTDIR="$work/undone" >/dev/null
make -s uninstall DESTDIR="$work/undone" >/dev/null
left=$(find "$work/undone" ! -type d -o -name cellcade)
if [ -n "$left" ]; then
    echo "make uninstall left $left" >&2
    exit 1
fi

cd "$work"
rm -rf build cellcade-*
PATH=$work/kept/usr/bin:$PATH
export XDG_CONFIG_HOME="$work" XDG_STATE_HOME="$work"
for command in maze roll route hoop scores; do
    cellcade "$command" >output
    test -s output
done
cellcade centipede --bot --ticks 600 --record game >/dev/null
cellcade replay game --format json | grep -q '"hash"'
mandoc kept/usr/share/man/man6/cellcade.6 | grep -q 'terminal arcade'
echo "The tarball builds, installs, runs and uninstalls."
