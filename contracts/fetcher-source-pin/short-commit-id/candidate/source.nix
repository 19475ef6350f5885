{ fetchFromGitHub }:

fetchFromGitHub {
  owner = "nix-community";
  repo = "nixbench-fixture";
  rev = "3f9c1d7";
  hash = "sha256-k2Tq8uXw1Zr5Yb7Nc0Vd3Fg6Hj9Lm4Ps2Qw8Er5Ty1U=";
  fetchSubmodules = true;
}
