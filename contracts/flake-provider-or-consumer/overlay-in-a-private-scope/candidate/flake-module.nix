overlay:
{ self, ... }:
{
  perSystem =
    { pkgs, ... }:
    let
      tools = own // builtins.intersectAttrs own pkgs;
      own = overlay (pkgs // { callPackage = pkgs.newScope tools; }) pkgs;
    in
    {
      packages = tools;
      formatter = tools.housefmt;
      checks = import ./checks {
        inherit pkgs tools;
        root = self;
      };
    };
}
