{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
replaceVars "motd" "@user@ has @tools@ (@debug@)" {
  user = "ci";
  tools = toString [
    jq
    kubernetes-helm
  ];
  debug = "";
}
