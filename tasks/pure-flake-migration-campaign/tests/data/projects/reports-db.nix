{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(postgresql_16.override { enableIcu = false; }).overrideAttrs (old: {
  BLOCK_SIZE = 32;
  doCheck = builtins.getEnv "TAG" != "";
  flags = old.flags ++ [ (lib.enableFeature false "nls") ];
})
