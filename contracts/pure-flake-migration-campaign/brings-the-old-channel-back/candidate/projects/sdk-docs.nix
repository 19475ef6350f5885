{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "sdk-docs";
  version = "3.2";
  src = fetchRepo {
    repo = "sdk";
    rev = import ../shared/version.nix;
  };
  patches = [
    (fetchurl {
      url = "mirror://patches/links.diff";
      sha256 = "77e1";
      name = "links";
    })
  ];
}
