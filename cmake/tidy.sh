#!/usr/bin/env bash
# usage: tidy.sh BUILD_DIR [PATTERN]
# Runs clang-tidy on each source of the compile database whose path in the checkout matches.
# Tests and benchmarks skip the analyser.
set -euo pipefail

check() {
    local options=() output
    [[ ${2#"$PWD"} =~ test|bench|fuzz|known_answers ]] && options=('--checks=-clang-analyzer-*')
    if ! output=$(clang-tidy-19 --quiet --config-file=.clang-tidy -p "$1" "${options[@]}" "$2" 2>&1); then
        echo "$output" >&2
        return 1
    fi
    echo "tidy: ${2#"$1"/} (${SECONDS} s)" >&2
}
export -f check

folder=$(realpath "$1")
# Generated sources and the linter's corpus are not the project's C++.
sources=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$folder/compile_commands.json" | sort -u |
    grep -vE '/corpus/|\.detent/' | ROOT=$PWD/ PATTERN=${2:-.} awk 'substr($0, length(ENVIRON["ROOT"]) + 1) ~ ENVIRON["PATTERN"]')
if [[ -z $sources ]]; then
    echo "tidy: no source's path matches '${2:-}'" >&2
    exit 2
fi
xargs -d '\n' -n 1 -P "$(nproc)" bash -c 'check "$@"' check "$folder" <<<"$sources"
