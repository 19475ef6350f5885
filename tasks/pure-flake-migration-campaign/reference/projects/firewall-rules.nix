{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "rules" (
  builtins.concatStringsSep "\n" (
    lib.flatten (
      lib.mapAttrsToList (name: port: [
        "# ${name}"
        "allow ${"'${toString port}'"}"
      ]) (import ../shared/ports.nix)
    )
  )
)
