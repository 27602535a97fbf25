#!/bin/sh
# Builds a release tarball with clang and no optional library, out of tree and through DESTDIR,
# removes the source, runs every command, and checks that uninstalling leaves no file.
# Usage: check-install.sh TARBALL
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
mkdir "$work/build"
cd "$work/build"
sh "$work"/cellcade-*/configure -q --prefix=/usr --enable-werror CC=clang CFLAGS=-O1 \
    --without-png --without-jpeg --without-gif --without-webp --without-rsvg --without-tiff \
    --without-ssh --without-cmocka --without-vterm 2>configure.errors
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
CELLCADE_LIBEXEC=$work/none sh "$here/check-commands.sh" \
    libpng-dev libjpeg-dev libgif-dev libwebp-dev librsvg2-dev libtiff-dev libssh-dev
mandoc kept/usr/share/man/man6/cellcade.6 | grep -q 'terminal arcade'
echo "The tarball builds, installs, runs and uninstalls with no optional library."
