{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(postgresql_16.override { enableIcu = false; }).overrideAttrs (old: {
  flags = old.flags ++ [ (lib.enableFeature false "nls") ];
})
