import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./cli.nix pkgs).overrideAttrs (old: merge old {
  env.GOFLAGS = "-race";
  patches = [ "trace.patch" ] ++ optional isDarwin "dtrace.patch";
})
)
