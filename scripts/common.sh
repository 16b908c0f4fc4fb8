# shellcheck shell=bash
# Shared by the scripts beside it, which run from the project's root.

# Where scripts/install-deps puts a newer Node.js, if the system's is too old.
PATH=$PWD/.cache/node/node_modules/.bin:$PATH

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS" >&2; }

# clang_tool NAME
# Version 19, which CI runs, or else the one that the system has.
clang_tool() { command -v "$1-19" || echo "$1"; }

# Version 22 passes over system headers, which takes a fifth of the time.
clang_tidy() { command -v clang-tidy-22 || clang_tool clang-tidy; }

# configure FOLDER [CMAKE OPTION...]
configure() {
  cmake -S . -B "$1" -G Ninja --log-level=WARNING "${@:2}" >&2
}

# configure_sanitized_build FOLDER SANITIZERS [CMAKE OPTION...]
# A clang build. build-asan also serves the comparison of compilers.
configure_sanitized_build() {
  configure "$1" -DCMAKE_CXX_COMPILER="$(clang_tool clang++)" -DTIPTOE_TESTS=ON \
    -DTIPTOE_CLIENT=OFF -DTIPTOE_SANITIZE="$2" "${@:3}"
}
