{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "sdk-docs";
  version = "3.2";
  src = fetchRepo {
    repo = "${ci.mirror}/git/sdk";
    rev = import ../shared/version.nix ci;
    submodules = true;
  };
  patches = [
    (fetchurl {
      url = "${ci.mirror}/patches/links.diff";
      hash = "sha256:77e1";
      name = "links";
    })
  ];
}
