{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "ledger-service";
  version = "2.0";
  nativeBuildInputs = [ (gradle.override { java = jdk17.override { headless = true; }; }) ];
  flags = [ "--release=${"170"}" ];
}
