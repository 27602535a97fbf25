#!/bin/sh
# Runs each libFuzzer target for so many seconds, one on each processor at a time, seeded with the
# project's own levels and test files. A finding is left beside the target, as TARGET-crash-HASH.
# FUZZ_SEED repeats an earlier run's choices; by default they are new.
# Usage: fuzz.sh SOURCE_FOLDER SECONDS TARGET...
set -eu

run_target() {
    mkdir -p "$2.corpus"
    if "./$2" -max_total_time="$1" -seed="${FUZZ_SEED:-0}" -max_len=8192 -timeout=20 \
        -artifact_prefix="$2-" "$2.corpus" tests/fuzz/all.corpus >"$2.log" 2>&1; then
        echo "$2: $(tail -n 1 "$2.log")"
    else
        echo "$2 failed:"
        tail -n 50 "$2.log"
        return 1
    fi
}

# Files in different folders may have the same name, so a seed is named after its whole path.
gather_seeds() {
    rm -rf tests/fuzz/all.corpus
    mkdir -p tests/fuzz/all.corpus
    (cd "$1" && find data tests -type f ! -name '*.[acho]' ! -name '.*' ! -name '*.log' \
        ! -perm -u+x ! -path '*.deps/*' ! -path '*.corpus/*') |
        while IFS= read -r file; do
            cp "$1/$file" "tests/fuzz/all.corpus/$(echo "$file" | tr / _)"
        done
}

if [ "$1" = --one ]; then
    run_target "$2" "$3"
    exit
fi
gather_seeds "$1"
seconds=$2
shift 2
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" --one "$seconds"
