import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "cli";
  version = release;
  nativeBuildInputs = [ go_1_22 ];
  env.GOOS = if isDarwin then "darwin" else "linux";
  env = {
    CGO_ENABLED = 0;
  };
}
)
