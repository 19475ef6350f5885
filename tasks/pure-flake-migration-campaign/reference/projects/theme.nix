import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "theme";
  version = "0.5";
  src = fetchRepo {
    repo = mirror + toString /git/design/theme;
    submodules = true;
    rev = if staging then "next" else "v2.1";
  };
}
)
