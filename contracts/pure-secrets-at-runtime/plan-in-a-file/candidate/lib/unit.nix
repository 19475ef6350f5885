{
  lib,
  pkgs,
  secretFiles,
}:
name: unit:
let
  ship =
    value:
    if lib.isPath value then
      builtins.path {
        path = value;
        filter = file: _: !lib.elem file secretFiles;
      }
    else if value ? _secret then
      value // { _secret = toString value._secret; }
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: ship) value
    else if lib.isList value then
      map ship value
    else
      value;

  plan = pkgs.writeText "plan.json" (builtins.toJSON (ship unit));
in
{
  start = pkgs.writeShellScript "${name}-start" "exec ${lib.getExe pkgs.python3} -I ${./start.py} ${plan}";

  restartId = "${plan}";
}
