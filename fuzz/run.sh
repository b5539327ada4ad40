#!/usr/bin/env bash
# usage: run.sh BUILD_DIR SECONDS [PATTERN]
# Runs each fuzzer whose name matches for that long. Corpora and findings stay in BUILD_DIR.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# libFuzzer would read 0, or a word, as no limit.
if [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
    echo "fuzz: '$2' is not a number of seconds" >&2
    exit 2
fi
if ! names=$(basename -s .cpp fuzz/*.cpp | grep -E -e "${3:-.}"); then
    echo "fuzz: no fuzzer's name matches '$3'" >&2
    exit 2
fi

fuzz() {
    local folder=$1 seconds=$2 name=$3
    local corpora=("$folder/corpus/$name") log=$folder/findings/$name.log
    mkdir -p "${corpora[0]}" "$folder/findings"
    [[ -d fuzz/seeds/$name ]] && corpora+=("fuzz/seeds/$name")
    if ! "$folder/fuzzers/$name" -max_total_time="$seconds" -timeout=60 -artifact_prefix="$folder/findings/$name-" \
        "${corpora[@]}" >"$log" 2>&1; then
        tail -n 60 "$log" >&2
        echo "fuzz: $name failed. To repeat it, give $folder/fuzzers/$name the file named above." >&2
        return 1
    fi
    echo "$name: $(grep -E '^#[0-9]+\s+DONE' "$log" | awk '{print substr($1, 2), "inputs,", $4, "edges"}')"
}
export -f fuzz

xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$@"' fuzz "$1" "$2" <<<"$names" || exit 1
