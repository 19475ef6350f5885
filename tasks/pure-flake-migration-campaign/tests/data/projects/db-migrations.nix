{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "db-migrations";
  version = "1.5";
  flags = [ "--until=${toString builtins.currentTime}" ];
  doCheck = builtins.getEnv "DEPLOY_ENV" == "stage";
  nativeBuildInputs = [ gnumake ];
  checkInputs = [ postgresql ];
}
