{
  inputs = {
    style.url = "path:../..";
    pkgs.follows = "style/pkgs";
    parts.follows = "style/parts";
  };

  outputs =
    inputs:
    let
      made = inputs.parts.lib.mkFlake {
        inherit inputs;
        systems = inputs.pkgs.lib.systems;
        pkgsFor = system: inputs.pkgs.lib.packagesFor { inherit system; };
        modules = [ inputs.style.flakeModules.default ];
      };
    in
    {
      inherit (made) checks formatter packages;
    };
}
