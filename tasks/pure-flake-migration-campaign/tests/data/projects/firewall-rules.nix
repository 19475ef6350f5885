{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "rules" (
  lib.concatLines (
    lib.mapAttrsFlatten (name: port: [
      "# ${name}"
      "allow ${lib.quote port}"
    ]) (import <shared/ports.nix>)
    ++ lib.optional (builtins.getEnv "DEPLOY_ENV" == "prod") "deny all"
  )
)
