#!/bin/bash
# Compares a bench that uses the memtax harness with its build at a base commit. Run it from the
# package's directory, with memtax in PATH.
#
#   [THRESHOLD=5%] gate.sh BASE_COMMIT BENCH [ARGUMENTS FOR THE BENCH]
#
# It exits as `memtax compare` does: 1 for a slower or missing case, 3 for a wrong result, and 4 if
# most cases are inconclusive. After a 4, set THRESHOLD to the printed one, or pass a larger --budget.
set -euo pipefail
base=${1:?the base commit} bench=${2:?the name of the bench}
shift 2

temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"; git worktree prune' EXIT

# Builds the bench in the current directory, and prints the path of its executable.
build_bench() {
    cargo bench --bench "$bench" --no-run --message-format=json-render-diagnostics "$@" |
        sed -n '/"kind":\["bench"\]/s/.*"executable":"\([^"]*\)".*/\1/p'
}

new_build=$(build_bench)
git worktree add --quiet --detach "$temp_directory/tree" "$base"
base_directory=$temp_directory/tree/$(git rev-parse --show-prefix)
base_targets=$(cd "$base_directory" && cargo metadata --no-deps --format-version 1)
if [[ $base_targets != *"\"kind\":[\"bench\"],\"crate_types\":[\"bin\"],\"name\":\"$bench\""* ]]; then
    echo "The base has no bench called $bench, so there is nothing to compare."
    exit 0
fi
# A separate target directory: in a shared one, cargo could reuse one commit's build for the other.
base_target=$PWD/target/gate-base
base_build=$(cd "$base_directory" && build_bench --target-dir "$base_target")

memtax compare --live --threshold "${THRESHOLD:-5%}" "$base_build" "$new_build" -- "$@"
