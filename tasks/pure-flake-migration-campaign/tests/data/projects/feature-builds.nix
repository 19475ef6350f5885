{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildEnv {
  name = "features";
  ignoreCollisions = true;
  paths = map (
    feature:
    jq.overrideAttrs (_: {
      pname = "jq-${feature}";
      doCheck = feature == "audit";
      FEATURE = feature;
    })
  ) (lib.splitString "," (builtins.getEnv "FEATURES"));
}
