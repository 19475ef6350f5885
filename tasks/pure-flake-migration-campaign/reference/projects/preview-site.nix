import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "preview-site";
  version = "0.4";
  env.PREVIEW_ID = BUILD_NUMBER;
  env.BASE_URL = "/${
    let
      branch = refName;
    in
    if tagged then "stable" else branch
  }/";
  nativeBuildInputs = [ nodejs ];
}
)
