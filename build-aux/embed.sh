#!/bin/sh
# Writes C that holds each data/MODE/NAME.EXT as a built-in level (see src/engine/builtin.h).
# Usage: embed.sh SOURCE_FOLDER FILE...
set -eu
LC_ALL=C
export LC_ALL
cd "$1"
shift

echo '/* Generated from data/ by build-aux/embed.sh. */'
echo '#include "engine/builtin.h"'
index=0
for file; do
    index=$((index + 1))
    test -r "$file"
    echo "static const unsigned char file_${index}[] = {"
    od -A n -v -t u1 "$file" | sed 's/\([0-9][0-9]*\)/\1,/g; s/  *//g'
    echo '};'
done

echo 'const struct builtin builtins[] = {'
index=0
for file; do
    index=$((index + 1))
    mode=${file#data/}
    name=${file##*/}
    description=$(sed 's/^# *//; s/[\\"?]/\\&/g; q' "$file")
    printf '    {"%s", "%s", "%s", file_%d, sizeof file_%d},\n' \
        "${mode%%/*}" "${name%.*}" "$description" "$index" "$index"
done
echo '    {0},'
echo '};'
