{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  patches = lib.optional hostPlatform.isAarch64 "align.patch";
  src = jq.src;
  flags = old.flags or [ ] ++ [ "--no-docs" ];
})
