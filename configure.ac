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

dnl Libraries are found without pkg-config, so that a compiler and make are enough.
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
])])
  AS_IF([test "$have_$1" = yes],
        [AC_DEFINE(m4_toupper([HAVE_$1]), [1], [Define if lib$1 is used.])
         AC_SUBST(m4_toupper([$1_LIBS]), [-l$1])],
        [test "$with_$1" = yes],
        [AC_MSG_ERROR([--with-$1 was given, but lib$1 is missing])])
  AM_CONDITIONAL(m4_toupper([HAVE_$1]), [test "$have_$1" = yes])
])
CELLCADE_OPTIONAL([png], [png.h], [png_read_row], [PNG mazes])
CELLCADE_OPTIONAL([cmocka], [cmocka.h], [_cmocka_run_group_tests], [tests])
CELLCADE_OPTIONAL([vterm], [vterm.h], [vterm_new], [screen tests])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings fatal])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([PNG mazes: $have_png; tests: $have_cmocka; screen tests: $have_vterm])
