name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      DEBIAN_FRONTEND: noninteractive
      DETENT_GIT_URL: ${{ vars.DETENT_GIT_URL }}
    steps:
      - name: Install packages
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git \
            g++ cmake ninja-build pkg-config libxxhash-dev libclang-19-dev libclang-cpp19-dev llvm-19-dev \
            libzstd-dev libenet-dev libsodium-dev libcli11-dev libfmt-dev libspdlog-dev prometheus-cpp-dev \
            nlohmann-json3-dev libsdl2-dev libimgui-dev libstb-dev libgl-dev libopengl-dev fonts-dejavu-core
      - uses: actions/checkout@v4
      - name: Build
        run: |
          cmake -B build -G Ninja "-DDETENT_GIT_URL=${DETENT_GIT_URL:?set this repository variable to where Detent is}"
          cmake --build build
      - name: Test
        run: ctest --test-dir build --output-on-failure
      - name: Check the golden number on every platform
        run: |
          cmake -P build/_deps/detent-src/cmake/matrix/packages.cmake | xargs apt-get install -y --no-install-recommends
          cmake --build build --target matrix
