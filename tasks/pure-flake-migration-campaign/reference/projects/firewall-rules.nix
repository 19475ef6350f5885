import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "rules" (
  concatLines (
    lib.mapAttrsToList (name: port: "# ${name}
allow '${toString port}'") (import ../shared/ports.nix) ++ optional (!staging) "deny all"
  )
)
)
