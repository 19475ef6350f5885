{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with (pkgs.extend (
  _: prev: {
    jq = prev.jq.overrideAttrs (_: {
      flags = [ "--small" ];
    });
  }
)).extend
  (
    _: prev: {
      jq = prev.jq.overrideAttrs (old: {
        flags = old.flags ++ [ "--fast" ];
      });
    }
  );
buildEnv {
  name = "tools";
  paths = [
    jq
    kubectl
    helm
  ];
}
