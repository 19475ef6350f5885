# `pkgs` with an overlay that, unlike with `extend`, the packages of `pkgs` do not see.
pkgs: overlay:
let
  scope = base // overlay scope base;
  base = pkgs // {
    callPackage = pkgs.newScope scope;
  };
in
scope
