{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "regex-bench";
  version = "0.8";
  buildInputs = [
    pcre
    pcre2
  ];
  flags = [ "--rounds=100" ];
}
