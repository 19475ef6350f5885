{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(postgresql_16.override { enableIcu = false; }).overrideAttrs (old: {
  flags = old.flags ++ [ (lib.enableFeature false "nls") ];
})
