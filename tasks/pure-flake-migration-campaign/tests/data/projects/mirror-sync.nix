{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "mirror-sync";
  version = "2.6";
  TARGET = builtins.getEnv "NIX_MIRROR" + "/incoming";
  buildInputs = [ (rsync.override { enableZstd = builtins.getEnv "http_proxy" != ""; }) ];
  flags = lib.toFlags {
    delete = true;
    retries = 3;
  };
}
