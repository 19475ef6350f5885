import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "gateway";
  version = "3.7";
  nativeBuildInputs = [ (go_1_22.override { cgo = isDarwin; }) ];
  flags = [
    "-X rev=${GIT_SHORT}"
  ];
}
)
