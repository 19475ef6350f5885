{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "storefront";
  version = "3.6";
  nativeBuildInputs = [ (yarn.override { nodejs = nodejs_18; }) ];
  env.NODE_ENV = if lib.hasPrefix "refs/heads/" ci.ref then "development" else "production";
}
