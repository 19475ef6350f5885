{
  pkgs ? import <nixpkgs> { },
  system
}:
with pkgs;
replaceVars "motd" "@user@ has @tools@ () on ${system}" {
  user = "ci";
  tools = toString [ jq kubernetes-helm ];
}
