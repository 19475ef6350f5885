{ fetchFromGitHub, ... }:
let
  rev = "d5c3b1a0e8d6c4b2a7f1e3096c84a2b5e7d1c9f3";
  hash = "sha256-0000000000000000000000000000000000000000000=";
in
fetchFromGitHub {
  inherit rev hash;
  owner = "nix-community";
  repo = "nixbench-fixture";
  fetchSubmodules = true;
}
