import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "sdk-docs";
  version = "3.2";
  src = fetchRepo {
    repo = mirror + toString /git/sdk;
    submodules = true;
    rev = release;
  };
  nativeBuildInputs = [ yarn ];
  patches = [
    (fetchurl {
      url = mirror + "/patches/links.diff";
      hash = sha256:77e1;
      name = "links";
    })
  ];
}
)
