{
  pkgs ? import <nixpkgs> { },
  ci ? builtins.getEnv "CI" != "",
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "smoke-tests";
  version = "3.11";
  doCheck = ci;
  nativeBuildInputs = [ cmake ];
  checkInputs = [ jq ];
}
