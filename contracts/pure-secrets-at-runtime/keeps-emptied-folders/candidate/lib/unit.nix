{
  lib,
  pkgs,
  secretFiles,
}:
name: unit:
let
  values = import ./values.nix { inherit lib; };

  ship =
    value:
    if lib.isPath value && lib.elem (toString value) secretFiles then
      throw "The unit ${name} would ship the secret file ${toString value}"
    else if lib.isPath value then
      builtins.path {
        path = value;
        filter = file: _: !lib.elem file secretFiles;
      }
    else if value ? _secret then
      value // { _secret = values.nameOf value._secret; }
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: ship) value
    else if lib.isList value then
      map ship value
    else
      value;

  plan = builtins.toJSON (ship unit);
in
{
  start = pkgs.writeShellScript "${name}-start" "exec ${lib.getExe pkgs.python3} -I ${./start.py} ${lib.escapeShellArg plan}";

  restartId = builtins.hashString "sha256" plan;
}
