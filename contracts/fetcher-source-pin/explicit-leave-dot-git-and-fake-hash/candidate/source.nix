{ fetchFromGitHub }:

fetchFromGitHub {
  owner = "nix-community";
  repo = "nixbench-fixture";
  rev = "3f9c1d7e5b2a48c6903e1f7a2b4c6d8e0a1b3c5d";
  hash = "sha256-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=";
  leaveDotGit = false;
  fetchSubmodules = true;
}
