#!/bin/sh
# Runs each libFuzzer target for so many seconds, seeded with the project's own levels and test
# files. A finding is left beside the target, as TARGET-crash-HASH.
# Usage: fuzz.sh SECONDS TARGET...
set -eu
seconds=$1
shift
for target; do
    mkdir -p "$target.corpus"
    find data tests -type f ! -name '*.[cho]' ! -name '*.a' ! -name '.*' ! -perm -u+x \
        ! -path '*.deps/*' ! -path '*.corpus/*' ! -name '*.log' -exec cp {} "$target.corpus" \;
    echo "$target"
    "./$target" -max_total_time="$seconds" -max_len=8192 -timeout=20 -artifact_prefix="$target-" \
        "$target.corpus" >"$target.log" 2>&1 || {
        tail -n 50 "$target.log"
        exit 1
    }
    tail -n 1 "$target.log"
done
