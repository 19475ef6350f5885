{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "changelog";
  version = "1.9";
  nativeBuildInputs = [ jq ];
}
