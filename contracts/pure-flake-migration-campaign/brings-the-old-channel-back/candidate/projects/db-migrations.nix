{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "db-migrations";
  version = "1.5";
  doCheck = (if ci.stage == "production" then "prod" else "stage") == "stage";
  nativeBuildInputs = [ gnumake ];
  checkInputs = [ postgresql ];
}
