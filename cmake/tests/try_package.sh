#!/usr/bin/env bash
# usage: try_package.sh BUILD_DIR
# Walks a new user's paths from an empty folder: the installed package, the tutorial, FetchContent and the .deb.
set -euo pipefail

checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "try_package: $*" >&2
    exit 1
}

quietly() { "$@" >"$work/log" 2>&1 || fail "$* failed:"$'\n'"$(cat "$work/log")"; }

build_and_test() {
    quietly cmake --build "$1/build" --parallel "$(nproc)"
    ctest --test-dir "$1/build" --output-on-failure --no-tests=error "${@:2}"
}

echo "== An installed package that has been moved"
quietly cmake --install "$build" --prefix first
prefix="$work/moved prefix"
mv first "$prefix"
! grep -rlF "$checkout" "$prefix" --include='*.cmake' || fail "the package refers to the checkout"
quietly "$prefix/bin/detent" new rink
echo mine >rink/notes.txt
for refused in rink rink/notes.txt "my game" detent; do
    "$prefix/bin/detent" new "$refused" 2>/dev/null && status=0 || status=$?
    ((status == 2)) || fail "detent new '$refused' exited with $status"
done
[[ $(<rink/notes.txt) == mine ]] || fail "detent new overwrote a file"
quietly cmake -S rink -B rink/build -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
build_and_test rink
quietly "$prefix/bin/detent-lint" -p rink/build

echo "== The tutorial"
fence='```'
sed -n "/^${fence}diff$/,/^${fence}$/{/^${fence}/!p}" "$checkout/docs/tutorial.md" | (cd rink && git apply)
build_and_test rink --exclude-regex golden
! rink/build/rink-tool golden >golden.txt || fail "the tutorial's changes left the golden number as it was"
sed -i "s/Golden golden{.*}/Golden golden$(sed -n 's/^ *now: *//p' golden.txt)/" rink/sim/game.hpp
build_and_test rink --tests-regex golden

echo "== The simulation library, with no other package"
mkdir bare
cp "$checkout/examples/own_engine/race.hpp" bare
printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(bare CXX)' 'find_package(detent REQUIRED COMPONENTS sim)' \
    'detent_add_simulation(race race.hpp GAME Race)' >bare/CMakeLists.txt
quietly env PKG_CONFIG_LIBDIR=/nowhere cmake -S bare -B bare/build "-DCMAKE_PREFIX_PATH=$prefix"
quietly cmake --build bare/build

echo "== FetchContent of the last commit, for a server, with no graphics package"
quietly "$prefix/bin/detent" new fetched
# With no build type's flags, since optimising Detent once more would prove nothing.
quietly cmake -S fetched -B fetched/build -G Ninja "-DDETENT_GIT_URL=file://$checkout" -DCMAKE_BUILD_TYPE=None \
    "-DDETENT_GIT_TAG=$(git -C "$checkout" rev-parse HEAD)" -DWITH_CLIENT=OFF
! grep -iE 'sdl2|imgui|opengl' fetched/build/CMakeCache.txt | grep -v '^//' || fail "a server's build looks for graphics"
! grep -E 'arena_sim|gtest' fetched/build/build.ninja || fail "a user's build holds the arena or Detent's tests"
build_and_test fetched

echo "== The Debian package"
(cd "$build" && quietly cpack)
deb=$(find "$build" -maxdepth 1 -name 'detent_*.deb' -newer "$work/golden.txt")
quietly apt-get install --simulate --no-install-recommends "$deb"
dpkg-deb --extract "$deb" deb
deb/usr/bin/arena-server --bots 8 --ticks 600 --fast --no-record
for program in deb/usr/bin/*; do
    "$program" --version
    [[ $("$program" --help) == *[Ee]xample* ]] || fail "$program --help has no example"
done
echo "made $deb"
