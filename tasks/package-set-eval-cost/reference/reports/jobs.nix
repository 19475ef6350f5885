{
  lib,
  sets,
  ...
}:
lib.mapAttrs (
  _: set:
  lib.mapAttrs (
    _: package:
    if package.refusals == [ ] then
      { inherit (package) path plan; }
    else
      { refused = package.refusals; }
  ) set
) sets
