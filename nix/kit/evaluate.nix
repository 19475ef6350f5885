# What the engine evaluates: the outcome of some criteria of one evaluator.
{
  check,
  criteria,
  libPath,
  workspacePath,
  observationsPath ? null,
  ...
}:
let
  lib = import (/. + libPath);
  candidate = /. + workspacePath;
  kit = import ./. { inherit lib candidate; };
  checks = kit.call check { inherit lib kit candidate; };
  resolve = import ./resolve.nix (
    if observationsPath == null then { } else builtins.fromJSON (builtins.readFile observationsPath)
  );
in
{
  names = builtins.attrNames checks;
  outcomes = builtins.listToAttrs (
    map (name: {
      inherit name;
      value = resolve checks.${name};
    }) (builtins.filter (name: checks ? ${name}) (builtins.fromJSON criteria))
  );
}
