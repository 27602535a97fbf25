#!/bin/sh
# Fails if a layer of src/ includes one that it must not, or if includes form a circle
# (see docs/architecture.md).
set -eu
cd "$(dirname "$0")/../src"

may_include() {
    case $1 in
    base) echo base ;;
    decoders) echo "decoders $(may_include formats)" ;;
    sim) echo "sim $(may_include base)" ;;
    formats) echo "formats $(may_include sim)" ;;
    canvas) echo "canvas $(may_include base)" ;;
    draw) echo "draw formats/image $(may_include canvas)" ;;
    plot) echo "plot $(may_include draw)" ;;
    engine) echo "engine $(may_include plot)" ;;
    modes) echo "modes $(may_include engine) $(may_include formats)" ;;
    serve) echo "serve $(may_include modes)" ;;
    term) echo "term $(may_include modes)" ;;
    cli) echo "cli $(may_include term)" ;;
    esac
}

status=0
report() {
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

for folder in */; do
    layer=${folder%/}
    allowed=$(may_include "$layer" | tr ' ' '|')
    report "$layer includes a layer above it" \
        "$(grep -rn '^# *include "' "$layer" | grep -Ev "\"(($allowed)/|config\\.h\")" || true)"
done
# A module is a header with the source of its name.
report "modules include each other in a circle" \
    "$(grep -r '^# *include "' -- */ | sed -E 's/\.[ch]:[^"]*"(.*)\.h".*/ \1/' |
        tsort 2>&1 >/dev/null || true)"
report "curses is included outside term" \
    "$(grep -rEn '^# *include <(ncursesw/)?(n?curses|term)\.h>' . | grep -v '^\./term/' || true)"
report "a simulation reaches for files or the clock" \
    "$(grep -rEn '^# *include <(time|unistd|fcntl)\.h>' sim || true)"
exit $status
