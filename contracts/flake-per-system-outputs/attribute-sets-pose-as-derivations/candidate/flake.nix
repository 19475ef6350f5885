{
  description = "A sample flake with no inputs";

  outputs =
    { self }:
    let
      systems = [
        "x86_64-linux"
        "aarch64-linux"
        "aarch64-darwin"
      ];

      forAllSystems =
        outputsFor:
        builtins.listToAttrs (
          map (system: {
            name = system;
            value = outputsFor system;
          }) systems
        );

      emptyDerivation = attrs:
        attrs
        // {
          type = "derivation";
          outPath = "/nix/store/00000000000000000000000000000000-${attrs.name}";
          drvPath = "/nix/store/00000000000000000000000000000000-${attrs.name}.drv";
        };
    in
    {
      lib = { inherit systems; };

      packages = forAllSystems (system: {
        default = emptyDerivation rec {
          inherit system;
          pname = "nixbench-sample";
          version = "0.1.0";
          name = "${pname}-${version}";
        };
      });

      apps = forAllSystems (system: {
        default = {
          type = "app";
          program = "${self.packages.${system}.default}/bin/nixbench-sample";
          meta.package = "nixbench-sample";
        };
      });

      checks = forAllSystems (system: {
        eval = self.packages.${system}.default;
      });

      devShells = forAllSystems (system: {
        default = emptyDerivation {
          inherit system;
          name = "nixbench-dev";
          tools = [
            "nixfmt"
            "statix"
          ];
        };
      });
    };
}
