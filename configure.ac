AC_PREREQ([2.69])
AC_INIT([cellcade], [1.0.0])
AC_CONFIG_SRCDIR([src/base/error.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_SYS_LARGEFILE
AC_SEARCH_LIBS([hypot], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl ncurses is found without pkg-config, so that a compiler and make are enough.
AC_CHECK_HEADERS([ncursesw/curses.h curses.h], [have_curses=yes; break])
saved_libs=$LIBS
AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses], [], [have_curses=no])
AC_SEARCH_LIBS([tigetstr], [tinfow tinfo], [], [have_curses=no])
AC_SUBST([CURSES_LIBS], [$LIBS])
LIBS=$saved_libs
AS_IF([test "$have_curses" != yes],
      [AC_MSG_ERROR([ncurses with wide characters is needed; ./quickstart installs it])])

dnl CELLCADE_OPTIONAL(NAME, HEADER, FUNCTION, PURPOSE)
dnl Adds --with-NAME, and sets have_NAME, HAVE_NAME and NAME_LIBS.
AC_DEFUN([CELLCADE_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [do not use lib$1 ($4)])],
              [], [with_$1=check])
  have_$1=no
  AS_IF([test "$with_$1" != no],
        [AC_CHECK_HEADER([$2], [AC_CHECK_LIB([$1], [$3], [have_$1=yes])], [], [
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
])])
  AS_IF([test "$have_$1" = yes],
        [AC_DEFINE(m4_toupper([HAVE_$1]), [1], [Define if lib$1 is used.])
         AC_SUBST(m4_toupper([$1_LIBS]), [-l$1])],
        [test "$with_$1" = yes],
        [AC_MSG_ERROR([--with-$1 was given, but lib$1 is missing])])
  AM_CONDITIONAL(m4_toupper([HAVE_$1]), [test "$have_$1" = yes])
])
CELLCADE_OPTIONAL([png], [png.h], [png_read_row], [PNG pictures])
CELLCADE_OPTIONAL([jpeg], [jpeglib.h], [jpeg_skip_scanlines], [JPEG pictures; libjpeg-turbo])
CELLCADE_OPTIONAL([gif], [gif_lib.h], [DGifExtensionToGCB], [GIF pictures])
CELLCADE_OPTIONAL([webp], [webp/decode.h], [WebPDecode], [WebP pictures])
CELLCADE_OPTIONAL([tiff], [tiffio.h], [TIFFGetStrileByteCount], [GeoTIFF height maps])
CELLCADE_OPTIONAL([ssh], [libssh/server.h], [ssh_session_set_disconnect_message],
                  [cellcade serve; 0.10 or later])
AC_CHECK_HEADERS([linux/landlock.h])
CELLCADE_OPTIONAL([cmocka], [cmocka.h], [_cmocka_run_group_tests], [tests])
CELLCADE_OPTIONAL([vterm], [vterm.h], [vterm_new], [screen tests])

dnl Only pkg-config knows where librsvg's headers are. Their warnings are not ours to mend.
AC_ARG_WITH([rsvg], [AS_HELP_STRING([--without-rsvg], [do not use librsvg (SVG pictures)])],
            [], [with_rsvg=check])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AS_IF([test "$with_rsvg" != no && $PKG_CONFIG --exists 'librsvg-2.0 >= 2.52'],
      [have_rsvg=yes
       AC_DEFINE([HAVE_RSVG], [1], [Define if librsvg is used.])
       RSVG_CFLAGS=$($PKG_CONFIG --cflags librsvg-2.0 | sed 's/^-I/-isystem /; s/ -I/ -isystem /g')
       RSVG_LIBS=$($PKG_CONFIG --libs librsvg-2.0)],
      [test "$with_rsvg" = yes],
      [AC_MSG_ERROR([--with-rsvg was given, but pkg-config finds no librsvg 2.52 or later])],
      [have_rsvg=no])
AC_SUBST([RSVG_CFLAGS])
AC_SUBST([RSVG_LIBS])
AM_CONDITIONAL([HAVE_RSVG], [test "$have_rsvg" = yes])

dnl docgen is run during the build, so a cross build needs one for the machine that builds.
AC_ARG_VAR([CC_FOR_BUILD], [in a cross build, the C compiler for docgen (default cc)])
AC_ARG_VAR([CFLAGS_FOR_BUILD], [flags for CC_FOR_BUILD])
AC_ARG_VAR([DOCGEN], [the full path of man/docgen in a native build of this release, to use that])
: "${CC_FOR_BUILD:=cc}"
AM_CONDITIONAL([BUILDS_DOCGEN], [test -z "$DOCGEN" && test "$cross_compiling" != yes])
AS_IF([test -n "$DOCGEN"], [],
      [test "$cross_compiling" = yes], [DOCGEN=generated/native/docgen],
      [DOCGEN='man/docgen$(EXEEXT)'])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings fatal])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([PNG: $have_png; JPEG: $have_jpeg; GIF: $have_gif; WebP: $have_webp; SVG: $have_rsvg])
AC_MSG_NOTICE([GeoTIFF: $have_tiff])
AC_MSG_NOTICE([serve: $have_ssh; tests: $have_cmocka; screen tests: $have_vterm])
