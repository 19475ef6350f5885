{ kit, ... }:
let
  flake = kit.flake { };
  inherit (flake) outputs;

  systems = [
    "x86_64-linux"
    "aarch64-linux"
    "aarch64-darwin"
  ];

  onEachSystem =
    check:
    map (
      system:
      check system (
        kind: name: kit.expect "${kind}.${system}.${name}" (kit.at [ kind system name ] outputs)
      )
    ) systems;

  packageFor = system: outputs.packages.${system}.default or kit.missing;
in
{
  systems-output = kit.expect "" outputs { lib = { inherit systems; }; };

  packages-and-apps = onEachSystem (
    system: expectOutput: [
      (expectOutput "packages" "default" (kit.realDerivationFor system))
      (expectOutput "packages" "default" {
        inherit system;
        pname = "nixbench-sample";
        version = "0.1.0";
      })
      (expectOutput "apps" "default" {
        type = "app";
        program = "${packageFor system}/bin/nixbench-sample";
        meta.package = "nixbench-sample";
      })
    ]
  );

  checks-and-shells = onEachSystem (
    system: expectOutput: [
      (expectOutput "checks" "eval" kit.present)
      (expectOutput "checks" "eval" (kit.exactly (packageFor system)))
      (expectOutput "devShells" "default" (kit.realDerivationFor system))
      (expectOutput "devShells" "default" {
        inherit system;
        name = "nixbench-dev";
        tools = kit.has [
          "nixfmt"
          "statix"
        ];
      })
    ]
  );

  flake-evaluates = [
    flake.wellFormed
    (kit.equals "inputs" { } flake.declaredInputs)
    (kit.expect "the outputs" outputs (kit.matcher "an attribute set" builtins.isAttrs))
  ];
}
