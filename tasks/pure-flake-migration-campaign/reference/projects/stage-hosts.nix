import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  hosts = {
    prod = [
      "a"
      "b"
    ];
    stage = [ "c" "pr${BUILD_NUMBER}" ];
  };
in
writeText "hosts" (
  toString (
    map (
      host: "${host}.${pkgs.host}"
    ) hosts.${DEPLOY_ENV} or [ ]
  )
)
)
