# The flake with its default toolchain, from the locked nixpkgs. `.ci/run` covers the host's.
name: flake

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  nixpkgs:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Allow the user namespaces that bubblewrap needs
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: cachix/install-nix-action@v31
      - run: nix flake check --keep-going --no-update-lock-file --no-allow-import-from-derivation
      - run: nix run .#run-all -- --agent reference --fail-under 1
      - run: nix run .#validate -- --solution reference --backend derivation
      - name: Build Hydra's aggregate job
        run: |
          system=$(nix eval --impure --raw --expr builtins.currentSystem)
          nix build ".#hydraJobs.release.$system"
      - run: nix develop --command sh -ec 'statix check flake.nix; statix check nix; deadnix --fail flake.nix nix'
