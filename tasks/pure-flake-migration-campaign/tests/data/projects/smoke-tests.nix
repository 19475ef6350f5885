{
  pkgs ? import <nixpkgs> { },
  ci ? builtins.getEnv "CI" != "",
}:
with pkgs;
mkDerivation {
  pname = "smoke-tests";
  version = "3.11";
  SEED = builtins.currentTime;
  doCheck = ci;
  nativeBuildInputs = [ cmake ];
  checkInputs = [ jq ];
}
