{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "mirror-sync";
  version = "2.6";
  buildInputs = [ (rsync.override { enableZstd = (toString ci.proxy) != ""; }) ];
  flags = lib.toFlags {
    delete = true;
    retries = 3;
  };
}
