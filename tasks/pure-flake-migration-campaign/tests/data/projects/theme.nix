{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "theme";
  version = "0.5";
  src = fetchRepo {
    repo = "design/theme";
    rev = if builtins.getEnv "DEPLOY_ENV" == "prod" then "v2.1" else "next";
  };
}
