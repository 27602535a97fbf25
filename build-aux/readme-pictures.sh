#!/bin/sh
# Prints a Markdown file with each "console" block redrawn: the block's first line, "$ COMMAND",
# is run, and what it prints replaces the rest. "make readme" uses it; a test sees that it is due.
# Usage: readme-pictures.sh FILE, with cellcade on the PATH
set -eu
state=prose
while IFS= read -r line; do
    case $state:$line in
    'prose:```console') state=opened ;;
    opened:*)
        printf '%s\n' "$line"
        sh -c "${line#\$ }" </dev/null
        state=picture
        continue
        ;;
    'picture:```') state=prose ;;
    picture:*) continue ;;
    esac
    printf '%s\n' "$line"
done <"$1"
