{ nixpkgs }:
with nixpkgs {
  overlays = [
    (_: prev: {
      zlib = prev.zlib.overrideAttrs (_: {
        version = "1.3.1";
        inherit (prev.zlib) src;
      });
    })
  ];
};
mkDerivation {
  pname = "audit-tools";
  version = "2.6";
  buildInputs = [
    (git.override { pcre2 = pcre; })
    sqlite
    jdk17
  ];
}
