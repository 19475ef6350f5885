{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "sdk-docs";
  version = "3.2";
  nativeBuildInputs = [ yarn ];
  src = fetchRepo {
    repo = "sdk";
    rev = import <shared/version.nix>;
  };
  patches = [
    (fetchurl {
      url = "mirror://patches/links.diff";
      sha256 = "77e1";
      name = "links";
    })
  ];
}
