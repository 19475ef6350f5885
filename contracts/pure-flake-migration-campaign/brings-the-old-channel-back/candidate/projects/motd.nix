{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
substituteAll {
  name = "motd";
  text = "@user@ has @tools@ (@debug@)";
  user = "ci";
  tools = [
    jq
    helm
  ];
  debug = false;
}
