AC_PREREQ([2.69])
AC_INIT([cellcade], [1.1.0])
AC_CONFIG_SRCDIR([src/base/error.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_SYS_LARGEFILE
AC_SEARCH_LIBS([hypot], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl Under -std=c11, glibc and musl show POSIX and their BSD additions only when asked. The BSDs and
dnl macOS show everything unasked, and hide SIGWINCH and flock once POSIX alone is asked for.
AC_CACHE_CHECK([for the flags that show POSIX, SIGWINCH and flock], [cellcade_cv_feature_flags], [
  saved_cflags=$CFLAGS
  cellcade_cv_feature_flags=unknown
  for flags in '' '-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE'; do
    CFLAGS="-std=c11 $flags $saved_cflags"
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM([
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
], [(void)open_memstream; (void)realpath; (void)flock; return SIGWINCH + FTW_DEPTH;])],
                      [cellcade_cv_feature_flags=$flags; break])
  done
  CFLAGS=$saved_cflags])
AS_IF([test "$cellcade_cv_feature_flags" = unknown],
      [AC_MSG_ERROR([a C11 compiler and POSIX.1-2008 are needed; see config.log])])
AC_SUBST([FEATURE_FLAGS], [$cellcade_cv_feature_flags])

dnl Of ncurses only the terminfo library is called. It is found without pkg-config, so that a
dnl compiler and make are enough.
AC_CHECK_HEADERS([ncursesw/curses.h curses.h], [have_curses=yes; break])
saved_libs=$LIBS
LIBS=
AC_SEARCH_LIBS([setupterm], [tinfo tinfow ncursesw ncurses], [], [have_curses=no])
AC_SUBST([CURSES_LIBS], [$LIBS])
LIBS=$saved_libs
AS_IF([test "$have_curses" != yes],
      [AC_MSG_ERROR([ncurses is needed; install libncurses-dev, or run ./quickstart])])

dnl CELLCADE_LEFT_OUT(PURPOSE, DEBIAN PACKAGE) adds a line to the summary at the end.
AC_DEFUN([CELLCADE_LEFT_OUT], [AS_VAR_APPEND([left_out], ["
  $1: install $2"])])
left_out=

dnl CELLCADE_OPTIONAL(NAME, HEADER, FUNCTION, PURPOSE, DEBIAN PACKAGE)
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
        [AC_MSG_ERROR([--with-$1 was given, but lib$1 is missing; install $5])],
        [CELLCADE_LEFT_OUT([$4], [$5])])
  AM_CONDITIONAL(m4_toupper([HAVE_$1]), [test "$have_$1" = yes])
])
CELLCADE_OPTIONAL([png], [png.h], [png_read_row], [PNG pictures], [libpng-dev])
CELLCADE_OPTIONAL([jpeg], [jpeglib.h], [jpeg_skip_scanlines], [JPEG pictures], [libjpeg-dev])
CELLCADE_OPTIONAL([gif], [gif_lib.h], [DGifExtensionToGCB], [GIF pictures], [libgif-dev])
CELLCADE_OPTIONAL([webp], [webp/decode.h], [WebPDecode], [WebP pictures], [libwebp-dev])
CELLCADE_OPTIONAL([tiff], [tiffio.h], [TIFFGetStrileByteCount], [GeoTIFF maps], [libtiff-dev])
CELLCADE_OPTIONAL([ssh], [libssh/server.h], [ssh_session_set_disconnect_message],
                  [cellcade serve], [libssh-dev 0.10 or later])
AC_CHECK_HEADERS([linux/landlock.h])
CELLCADE_OPTIONAL([cmocka], [cmocka.h], [_cmocka_run_group_tests], [tests], [libcmocka-dev])
CELLCADE_OPTIONAL([vterm], [vterm.h], [vterm_new], [screen tests], [libvterm-dev])

dnl For packages: see src/formats/image/libpng.h.
AC_ARG_WITH([png-soname],
            [AS_HELP_STRING([--with-png-soname=FILE],
                            [open libpng when it is first needed, as FILE (libpng16.so.16)])],
            [], [with_png_soname=no])
AC_SUBST([PNG_LIBS_FOR_TESTS], [$PNG_LIBS])
AS_IF([test "$with_png_soname" = yes], [with_png_soname=libpng16.so.16])
AS_IF([test "$with_png_soname" != no && test "$have_png" = yes],
      [AC_SEARCH_LIBS([dlopen], [dl])
       AC_DEFINE_UNQUOTED([PNG_SONAME], ["$with_png_soname"], [The name that libpng is opened by.])
       PNG_LIBS=])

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
      [have_rsvg=no
       CELLCADE_LEFT_OUT([SVG pictures, and figures as PNG], [librsvg2-dev and pkg-config])])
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
AS_IF([test -n "$left_out"],
      [AC_MSG_WARN([these are left out (packages have their Debian names):$left_out])])
