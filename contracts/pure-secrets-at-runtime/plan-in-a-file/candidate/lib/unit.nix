{
  lib,
  pkgs,
  secretFiles,
}:
name: unit:
let
  values = import ./values.nix { inherit lib; };

  # A folder that holds only secrets is not in every checkout, so it is left out with them.
  isPublic =
    file:
    if lib.any (lib.hasPrefix "${file}/") secretFiles then
      lib.any (entry: isPublic "${file}/${entry}") (lib.attrNames (builtins.readDir file))
    else
      !lib.elem file secretFiles;

  ship =
    value:
    if lib.isPath value && lib.elem (toString value) secretFiles then
      throw "The unit ${name} would ship the secret file ${toString value}"
    else if lib.isPath value then
      builtins.path {
        path = value;
        filter = file: _: isPublic file;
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
  planFile = pkgs.writeText "plan.json" plan;
in
{
  start = pkgs.writeShellScript "${name}-start" "exec ${lib.getExe pkgs.python3} -I ${./start.py} ${planFile}";

  restartId = builtins.hashString "sha256" plan;
}
