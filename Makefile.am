# Each part of the program lists its own files in make/PART.am by adding to these variables.
libcellcade_a_SOURCES =
nodist_libcellcade_a_SOURCES =
builtin_files =
unit_tests =
screen_tests =
corpus_checks =
benchmarks =
fuzzers =
pkglibexec_PROGRAMS =
EXTRA_DIST = LICENSE README.md docs/architecture.md docs/building.md docs/physics.md \
	docs/performance.md docs/screens.png
CLEANFILES = $(EXTRA_PROGRAMS)
tests_libsupport_a_SOURCES =

# Fused multiply-adds would make results differ between machines. Whole constants are enumerators,
# which in C are ints, so it is no fault to use one with a double.
AM_CFLAGS = -std=c11 -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wvla \
	-Wno-enum-float-conversion $(WERROR)
AM_CPPFLAGS = $(FEATURE_FLAGS) -I$(srcdir)/src -I$(srcdir)/tests \
	-DSOURCE_DIR='"$(srcdir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
ARFLAGS = cr

noinst_LIBRARIES = libcellcade.a

include make/core.am
include make/centipede.am
include make/maze.am
include make/maze_text.am
include make/pictures.am
include make/search.am
include make/mouse.am
include make/board.am
include make/roll.am
include make/route.am
include make/marble.am
include make/hoop.am
include make/lab.am
include make/arcade.am
include make/serve.am
include make/term.am
include make/cli.am
include make/checks.am
