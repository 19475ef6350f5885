{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
buildEnv {
  name = "features";
  collisions = "first";
  links = [ "/" ];
  paths = map (
    feature:
    jq.overrideAttrs (_: {
      pname = "jq-${feature}";
      inherit (jq) src;
      env.FEATURE = feature;
    })
  ) (builtins.attrNames (lib.filterAttrs (_: on: on) ci.features));
}
