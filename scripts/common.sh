# shellcheck shell=bash
# Shared by the scripts beside it, which run from the project's root.

# Where scripts/install-deps puts a newer Node.js, if the system's is too old.
PATH=$PWD/.cache/node/node_modules/.bin:$PATH

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS" >&2; }

# configure FOLDER [CMAKE OPTION...]
configure() {
  cmake -S . -B "$1" -G Ninja --log-level=WARNING "${@:2}" >&2
}

# One clang build serves the sanitizers, the comparison of compilers and clang-tidy. Each folder
# is one unity file in it, so that the libraries' headers are parsed once.
configure_checked_build() {
  configure build-asan -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_UNITY_BUILD=ON -DTIPTOE_TESTS=ON \
    -DTIPTOE_SANITIZE=address,undefined
}
