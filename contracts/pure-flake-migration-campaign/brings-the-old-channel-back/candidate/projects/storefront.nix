{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "storefront";
  version = "3.6";
  nativeBuildInputs = [ yarn ];
  NODE_ENV = if builtins.getEnv "TAG" == "" then "development" else "production";
}
