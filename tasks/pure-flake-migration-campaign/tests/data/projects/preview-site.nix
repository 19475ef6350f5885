{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "preview-site";
  version = "0.4";
  PREVIEW_ID = builtins.getEnv "BUILD_NUMBER";
  BASE_URL = "/${
    let
      branch = builtins.getEnv "BRANCH";
    in
    if branch == "" then "stable" else branch
  }/";
  nativeBuildInputs = [ nodejs ];
}
