{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
(postgresql.override { icuSupport = false; }).overrideAttrs (old: {
  env.BLOCK_SIZE = 32;
  doCheck = lib.hasPrefix "refs/tags" ci.ref;
  flags = old.flags or [ ] ++ [ "--disable-nls" ];
})
