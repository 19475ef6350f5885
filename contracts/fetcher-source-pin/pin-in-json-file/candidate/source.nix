pkgs:
pkgs.fetchFromGitHub (
  builtins.fromJSON (builtins.readFile ./pin.json) // { fetchSubmodules = true; }
)
