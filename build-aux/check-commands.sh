#!/bin/sh
# Runs every command of the cellcade that is on the PATH, with its files in a temporary folder. It
# fails if "cellcade --help" lists a command that it has not run. If the optional libraries are
# absent, give the packages that the refusals must name.
# Usage: check-commands.sh [PNG JPEG GIF WEBP SVG TIFF SSH]
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME="$work" XDG_CONFIG_HOME="$work" XDG_STATE_HOME="$work"

# expect STATUS TEXT COMMAND ARGUMENT...: it ends with that status, and prints that text.
expect() {
    wanted=$1 text=$2
    shift 2
    echo "$1" >>ran
    status=0
    cellcade "$@" </dev/null >output 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -- "$text" output; then
        echo "'cellcade $*' gave status $status; expected $wanted and '$text':" >&2
        cat output >&2
        exit 1
    fi
}

expect 0 'hash' centipede --bot --ticks 600 --record game.rec
expect 0 '"hash"' replay game.rec --format json
expect 0 'length' maze
expect 0 'planner fastest' maze demo
expect 0 'Energy' roll
expect 0 'launch speed' route
expect 0 '{' marble --format json
expect 0 '<svg' hoop --format svg
expect 0 '{' scores --format json
expect 0 '{' daily --format json
expect 0 '{' who --format json
expect 0 '' serve --list-players
expect 2 'terminal' race
expect 2 'cellcade: ' watch nobody

if [ $# -gt 0 ]; then
    printf '\211PNG\r\n\032\n' >a.png
    printf '\377\330\377\340' >a.jpg
    printf 'GIF89a' >a.gif
    printf 'RIFF\0\0\0\0WEBPVP8 ' >a.webp
    printf 'II*\0\10\0\0\0' >a.tif
    expect 2 "$1" maze a.png
    expect 2 "$2" maze a.jpg
    expect 2 "$3" maze a.gif
    expect 2 "$4" maze a.webp
    expect 2 "$5" hoop --output figure.png
    expect 2 "$6" route a.tif
    expect 2 "$7" serve --listen 127.0.0.1:0
fi

for command in $(cellcade --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p'); do
    grep -qx "$command" ran || {
        echo "check-commands.sh does not run 'cellcade $command'" >&2
        exit 1
    }
done
