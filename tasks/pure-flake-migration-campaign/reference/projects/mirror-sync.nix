{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "mirror-sync";
  version = "2.6";
  env.TARGET = ci.mirror + "/incoming";
  buildInputs = [ (rsync.override { zstdSupport = ci.proxy != null; }) ];
  flags = [
    "--delete"
    "--retries"
    "3"
  ];
}
