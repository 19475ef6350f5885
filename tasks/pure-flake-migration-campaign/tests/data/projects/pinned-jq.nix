{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  patches = lib.optional stdenv.isAarch64 "align.patch";
  flags = old.flags ++ [ "--no-docs" ];
})
