{ pkgs }:
with import ../shared/channel.nix (pkgs.extend (_: pkgs: {
    zlib = pkgs.zlib.overrideAttrs (_: {
      version = "1.3.1";
    });
}));
mkDerivation {
  pname = "audit-tools";
  version = "2.6";
  buildInputs = [
    git sqlite
    jdk17
  ];
}
