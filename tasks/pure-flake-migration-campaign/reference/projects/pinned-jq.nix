{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  flags = [ "--no-docs" ];
  patches = optional isAarch64 "align.patch";
})
