#!/bin/sh
# Cross-compiles and links the program and its man pages for other systems, with the headers and
# C libraries that zig carries. zig has no ncurses, so this machine's headers are used, with a
# library of empty functions of the same names. On x86-64, the 32-bit musl program is also
# run, without a terminal.
# Usage: check-cross.sh ZIG, from the top of the source
set -eu
zig=$1
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ZIG_GLOBAL_CACHE_DIR="$work/cache" ZIG_LOCAL_CACHE_DIR="$work/cache"

mkdir "$work/include"
for header in curses.h term.h unctrl.h ncurses_dll.h; do
    cp "/usr/include/$header" "$work/include"
done
nm --dynamic --defined-only "$(cc -print-file-name=libtinfo.so)" |
    sed -En 's/^.* T ([a-z][a-z_]*)@@.*/void \1(void) {}/p; s/^.* B (cur_term)@@.*/void *\1;/p' \
        >"$work/tinfo.c"

# FreeBSD's <complex.h> defines I with a C2y extension, whose warning is turned off.
# The first build makes a docgen for this machine, and the others use that one.
docgen=
for system in x86_64-freebsd:x86_64-unknown-freebsd aarch64-macos:aarch64-apple-darwin \
    x86-linux-musl:i686-linux-musl; do
    compiler="$zig cc -target ${system%:*}"
    mkdir "$work/${system%:*}"
    cd "$work/${system%:*}"
    $compiler -O1 -c "$work/tinfo.c" -o tinfo.o
    "$zig" ar rcs libtinfo.a tinfo.o
    "$top/configure" -q --build="$(cc -dumpmachine)" --host="${system#*:}" --enable-werror \
        --disable-dependency-tracking --without-rsvg CC="$compiler" AR="$zig ar" \
        RANLIB="$zig ranlib" CFLAGS='-O0 -g0 -fno-sanitize=undefined -Wno-c2y-extensions' \
        LDFLAGS="-L$PWD" \
        CPPFLAGS="-isystem $work/include" DOCGEN="$docgen" 2>configure.errors || {
        cat configure.errors
        exit 1
    }
    make -s -j "$(getconf _NPROCESSORS_ONLN)" >/dev/null
    grep -q 'terminal arcade' man/cellcade.6
    docgen=${docgen:-$PWD/generated/native/docgen}
    echo "It compiles and links for ${system%:*}."
    if [ "${system%:*}" = x86-linux-musl ] && [ "$(uname -m)" = x86_64 ]; then
        PATH=$PWD:$PATH sh "$top/build-aux/check-commands.sh"
        echo "Its commands run there."
    fi
done
