import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(postgresql_16.override { icuSupport = false; }).overrideAttrs (old: {
  flags = [ "--disable-nls" ];
  env.BLOCK_SIZE = 32;
  doCheck = tagged;
})
)
