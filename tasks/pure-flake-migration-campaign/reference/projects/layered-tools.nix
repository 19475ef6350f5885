{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgs.extend (
  _: prev: {
    jq = prev.jq.overrideAttrs (_: {
      flags = [
        "--small"
        "--fast"
      ];
    });
  }
);
buildEnv {
  name = "tools";
  paths = [ jq ];
  links = [ "/" ];
}
