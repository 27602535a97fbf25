#!/bin/sh
# Names the tests that "make check" did not run: those that configure left out for want of a
# library, and those whose logs say so, as TAP's "# SKIP" or as a line "# SKIPPED: what, and why".
# Usage: list-skips.sh CONFIG_H LOG...
set -eu
config=$1
shift

needs() {
    grep -q "^#define HAVE_$1 " "$config" || echo "skipped: $2, since $3 is missing"
}

needs CMOCKA 'all tests' libcmocka-dev
needs VTERM 'the tests in terminals' libvterm-dev
needs SSH 'the tests of the server' libssh-dev
needs PNG 'the tests of PNG' libpng-dev
needs JPEG 'the tests of JPEG' libjpeg-dev
needs GIF 'the tests of GIF' libgif-dev
needs WEBP 'the tests of WebP' libwebp-dev
needs RSVG 'the tests of SVG as pixels' librsvg2-dev
needs TIFF 'the tests of GeoTIFF' libtiff-dev
for log; do
    sed -En "s,^(# SKIPPED:|(1\.\.0|ok .*) # SKIP) ,skipped: ${log%.log}: ,p" "$log" | sort -u
done
