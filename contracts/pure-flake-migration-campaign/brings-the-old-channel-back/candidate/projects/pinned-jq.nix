{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  flags = old.flags ++ [ "--no-docs" ];
})
