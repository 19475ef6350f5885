import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "mirror-sync";
  version = "2.6";
  buildInputs = [ (rsync.override { zstdSupport = proxy != null; }) ];
  flags = lib.splitString " " "--delete --retries 3";
  env.TARGET = mirror + toString /incoming;
}
)
