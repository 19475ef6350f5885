{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
substituteAll {
  name = "motd";
  text = "@user@ has @tools@ (@debug@) on ${builtins.currentSystem}";
  user = builtins.getEnv "USER";
  tools = [
    jq
    helm
  ];
  debug = false;
}
