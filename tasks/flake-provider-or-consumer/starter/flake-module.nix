{ self, inputs }:
{
  perSystem =
    { pkgs, system }:
    let
      tools = import ./tools { inherit inputs pkgs system; };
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
