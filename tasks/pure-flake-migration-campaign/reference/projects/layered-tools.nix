{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with (pkgs.extend (
  _: prev: {
    jq = prev.jq.overrideAttrs (_: {
      flags = [ "--small"  "--fast" ];
      });
    }
));
buildEnv {
  name = "tools";
  paths = [ jq kubernetes-cli kubernetes-helm ];
  links = [ "/" ];
}
