{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  flags = old.flags ++ [ "--no-docs" ];
})
