{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "versions" (
  builtins.concatStringsSep "\n" (
    lib.mapAttrsToList (name: tool: "${name} ${builtins.replaceStrings [ "." ] [ "" ] tool.version}") {
      node = nodejs_18;
      python = python311;
      helm = kubernetes-helm;
      mysql = mariadb;
      protobuf = protobuf_25;
    }
  )
)
