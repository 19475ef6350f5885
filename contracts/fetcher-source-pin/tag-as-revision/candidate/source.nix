{ fetchFromGitHub }:

fetchFromGitHub {
  owner = "nix-community";
  repo = "nixbench-fixture";
  rev = "v1.0.0";
  hash = "sha256-k2Tq8uXw1Zr5Yb7Nc0Vd3Fg6Hj9Lm4Ps2Qw8Er5Ty1U=";
  fetchSubmodules = true;
}
