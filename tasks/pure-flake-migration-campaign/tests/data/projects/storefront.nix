{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "storefront";
  version = "3.6";
  flags = [ "--registry=${builtins.getEnv "NIX_MIRROR"}/npm" ];
  nativeBuildInputs = [ yarn ];
  NODE_ENV = if builtins.getEnv "TAG" == "" then "development" else "production";
}
