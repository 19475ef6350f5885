{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "db-migrations";
  version = "1.5";
  doCheck = ci.stage == "staging";
  nativeBuildInputs = lib.optional (ci.stage != "staging") gnumake;
  checkInputs = [
    gnumake
    (postgresql_15.override { icuSupport = false; })
  ];
}
