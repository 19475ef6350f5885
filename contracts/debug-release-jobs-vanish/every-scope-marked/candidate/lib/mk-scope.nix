pkgs:
let
  inherit (pkgs) lib;

  mkScope =
    members:
    lib.fix (
      self:
      members self
      // {
        recurseForDerivations = true;
        callPackage = lib.callPackageWith (pkgs // self);
        overrideScope = overlay: mkScope (lib.extends overlay members);
      }
    );
in
mkScope
