{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "rules" (
  lib.concatLines (
    lib.mapAttrsFlatten (name: port: [
      "# ${name}"
      "allow ${lib.quote port}"
    ]) (import ../shared/ports.nix)
  )
)
