{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "versions" (
  builtins.concatStringsSep "\n" (
    lib.mapAttrsToList (name: tool: "${name} ${builtins.replaceStrings [ "." ] [ "" ] tool.version}") {
      helm = kubernetes-helm;
      mysql = mariadb;
      protobuf = protobuf_25;
    }
  )
)
