{ fetchFromGitHub }:

fetchFromGitHub {
  owner = "nix-community";
  repo = "nixbench-fixture";
  rev = "main";
  hash = "";
}
