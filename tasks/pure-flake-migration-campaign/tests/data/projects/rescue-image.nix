{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsStatic;
buildImage {
  name = "rescue";
  contents = [
    bash
    jq
  ];
  cmd = "bash -l";
  env.TERM = "vt100";
}
