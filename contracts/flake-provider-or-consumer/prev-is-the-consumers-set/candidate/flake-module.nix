ours:
{ self, ... }:
{
  perSystem =
    { pkgs, ... }:
    let
      own = import ./tools {
        inherit pkgs;
        inherit (tools) housefmt;
        inputs = ours;
      };
      tools = builtins.mapAttrs (name: tool: pkgs.${name} or tool) own;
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
