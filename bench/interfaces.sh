#!/usr/bin/env bash
# usage: bench/interfaces.sh BUILD_DIR [PART...]
# Times each interface through the real programs, once, on a small input, a usual one and ten times that.
set -euo pipefail
export LC_ALL=C
# A compiler cache would hide the builds.
unset CMAKE_CXX_COMPILER_LAUNCHER

parts=(build lint golden check soak join replay levels frames)
if (($# == 0)) || [[ ! -x $1/bin/strategy-tool ]]; then
    echo "usage: bench/interfaces.sh BUILD_DIR [PART...], after a build with DETENT_BUILD_BENCH" >&2
    echo "parts: ${parts[*]}" >&2
    exit 2
fi
for part in "${@:2}"; do
    [[ " ${parts[*]} " == *" $part "* ]] || { echo "there is no part '$part', only: ${parts[*]}" >&2 && exit 2; }
done
(($# == 1)) || parts=("${@:2}")

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
build=$(realpath "$1")
PATH=$build/bin:$PATH
scratch=$(mktemp -d)
server=""
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_STATE_HOME=$scratch
unit_counts=(1000 10000 100000)

calculate() { awk "BEGIN { printf \"%.$1f\", $2 }"; }
print_row() { printf '%-34s %-24s %8s %8s %8s\n' "$@"; }

# row INTERFACE INPUT COMMAND...: prints the command's times, and leaves them in wall and cpu.
# The last column is the CPU time over that of the row above, if that has the same interface.
interface="" wall=0 cpu=0
row() {
    local TIMEFORMAT='%R %U %S' user system before=$cpu growth=""
    if ! { time "${@:3}" >"$scratch/output" 2>&1; } 2>"$scratch/times"; then
        echo "failed: ${*:3}" >&2
        tail -n 20 "$scratch/output" >&2
        exit 1
    fi
    read -r wall user system <"$scratch/times"
    cpu=$(calculate 3 "$user + $system")
    [[ $1 != "$interface" || $before == 0.000 ]] || growth=$(calculate 1 "$cpu / $before")x
    interface=$1
    print_row "$1" "$2" "$wall" "$cpu" "$growth"
}

exits_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1))
}

time_build() {
    cmake --install "$build" --prefix prefix >/dev/null
    prefix/bin/detent new rink >/dev/null
    row configure "the new game" cmake -S rink -B rink/build -G Ninja "-DCMAKE_PREFIX_PATH=$scratch/prefix"
    row "clean build" "its 4 programs" cmake --build rink/build --parallel 2

    # What the build would run for this source and one program, less the guards' launcher.
    local commands compile bare_wall bare_cpu
    commands=$(ninja -C rink/build -t commands rink-tool)
    compile=$(grep -e '-c .*/sim/game\.cpp$' <<<"$commands")
    row "bare compile and link" "sim/game.cpp, 1 program" \
        env -C rink/build bash -c "${compile#* -- } && ${commands##*$'\n'}"
    bare_wall=$wall bare_cpu=$cpu

    sed -i 's/0\.95F/0.96F/' rink/sim/game.cpp
    row "one-line rebuild" "sim/game.cpp, 4 programs" cmake --build rink/build --parallel 2
    print_row "  over the bare one" "wall: at most 2.5x" \
        "$(calculate 2 "$wall / $bare_wall")x" "$(calculate 2 "$cpu / $bare_cpu")x" ""
}

time_lint() {
    local copies copy
    for copies in 1 10 100; do
        for ((copy = 0; copy < copies; ++copy)); do
            sed -e "s/^namespace {/namespace copy$copy {/" -e '/^}  \/\/ namespace/q' "$root/bench/strategy/strategy.cpp"
        done >rules.cpp
        row lint "$(wc -l <rules.cpp) lines" \
            detent-lint rules.cpp -- "-I$root/bench/strategy" "-I$root/libs/sim/include"
    done
}

time_golden() {
    row "golden, arena" "" arena-tool golden
    row "golden, strategy" "" strategy-tool golden
}

time_check() {
    local units
    for units in "${unit_counts[@]}"; do
        row "check 200 ticks" "$units units" strategy-tool check --units "$units" --seeds 1 --ticks 200
    done
}

time_soak() {
    local units
    for units in "${unit_counts[@]}"; do
        row "soak 2 players for 20 s" "$units units" \
            strategy-tool soak --units "$units" --players 2 --seconds 20 --rtt 50
    done
}

time_join() {
    local units invite
    for units in "${unit_counts[@]}"; do
        exec 3< <(exec strategy-server --units "$units" --listen 127.0.0.1:0 --ticks 3600 --no-record --quiet)
        server=$!
        read -r -u 3 _ invite
        sleep 1
        row "join late, play 0.1 s, leave" "$units units" strategy-tool swarm --join "$invite" --players 1 --seconds 0.1
        kill "$server"
        server=""
        cat <&3 >/dev/null
    done
}

time_replay() {
    local units ticks
    for units in "${unit_counts[@]}"; do
        row "record 900 ticks" "$units units" strategy-server --units "$units" --ticks 900 --fast --record "$units"
    done
    for units in "${unit_counts[@]}"; do row "verify them" "$units units" strategy-tool replay verify "$units"; done
    for units in "${unit_counts[@]}"; do
        row "seek to tick 899" "$units units" strategy-tool replay state "$units" --tick 899 --out "$units.late"
        strategy-tool replay state "$units" --tick 600 --out "$units.early" >/dev/null
    done
    for units in "${unit_counts[@]}"; do row "dump a snapshot" "$units units" detent dump "$units.late"; done
    for units in "${unit_counts[@]}"; do
        row "diff two snapshots" "$units units" exits_with 1 detent diff "$units.early" "$units.late"
    done

    local lengths=(360 3600 36000)
    for ticks in "${lengths[@]}"; do
        row "record 8 arena bots" "$ticks ticks" arena-server --bots 8 --ticks "$ticks" --fast --record "$ticks"
    done
    for ticks in "${lengths[@]}"; do row "verify them" "$ticks ticks" arena-tool replay verify "$ticks"; done
    for ticks in "${lengths[@]}"; do
        row "seek to the last but one" "$ticks ticks" arena-tool replay state "$ticks" --tick $((ticks - 1)) --out last
    done
    for ticks in "${lengths[@]}"; do row "dump the replay" "$ticks ticks" detent dump "$ticks"; done
    for ticks in "${lengths[@]}"; do row "diff it with itself" "$ticks ticks" detent diff "$ticks" "$ticks"; done
}

# A square map of scattered pillars.
write_level() {
    awk -v side="$1" 'BEGIN {
        printf "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"16\" tileheight=\"16\">", side, side
        printf "<layer name=\"walls\" width=\"%d\" height=\"%d\"><data encoding=\"csv\">", side, side
        for (tile = 0; tile < side * side; ++tile) printf "%s%d", (tile ? "," : ""), (tile * tile % 101 < 15)
        print "</data></layer></map>"
    }'
}

time_levels() {
    local side
    for side in 26 81 256; do
        write_level "$side" >level.tmx
        row "load a level, run 1 tick" "$((side * side)) tiles" \
            arena-server --level level.tmx --ticks 1 --fast --no-record
    done
}

time_frames() {
    local bots frames
    for bots in 1 6 60; do
        row "client, 3 s, drawn in software" "$bots bots" env SDL_AUDIODRIVER=dummy xvfb-run -a \
            arena-client --level city --bots "$bots" --seed 1 --ticks 180 --width 640 --height 360
        frames=$(sed -n 's/^drew \([0-9]*\) frames$/\1/p' output)
        print_row "  each frame, in ms" "$frames frames" "" "$(calculate 1 "1000 * $cpu / $frames")" ""
    done
}

print_row interface input "wall, s" "CPU, s" growth
for part in "${parts[@]}"; do "time_$part"; done
