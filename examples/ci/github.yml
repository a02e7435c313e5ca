# Copy this file to .github/workflows/, and gate.sh to ci/. Replace `speed` with your bench's name.
# Cargo.lock must be committed, and have memtax as a git dependency.
name: Speed
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      # A pull request is checked out as a merge, whose first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      # The command comes from the same commit as the library.
      - id: memtax
        run: grep -A2 '^name = "memtax"$' Cargo.lock | sed -n 's/^source = "git+\(.*\)"$/source=\1/p' >>"$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v4
        with:
          key: speed-${{ hashFiles('Cargo.lock') }}
          path: |
            ~/.cargo/bin/memtax
            target
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "${SOURCE%%[?#]*}" --rev "${SOURCE##*#}" memtax
        env:
          SOURCE: ${{ steps.memtax.outputs.source }}
      # Naming the shell turns on pipefail, so that `tee` does not hide the verdict.
      - run: |
          status=0
          ci/gate.sh HEAD^1 speed | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY" || status=$?
          if ((status == 4)); then
            echo "::error title=Inconclusive::The runner is too noisy to resolve $THRESHOLD. The job summary names a threshold that it resolves."
          fi
          exit "$status"
        shell: bash
        env:
          THRESHOLD: 5%
