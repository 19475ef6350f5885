{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
jq.overrideAttrs (old: {
  version = "1.6";
  src = jq.src;
  flags = old.flags or [ ] ++ [ "--no-docs" ];
})
