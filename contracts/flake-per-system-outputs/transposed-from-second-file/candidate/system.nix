system:
let
  stub =
    name:
    builtins.derivation {
      inherit name system;
      builder = "builtin:buildenv";
    };
  package = stub "nixbench-sample-0.1.0" // {
    pname = "nixbench-sample";
    version = "0.1.0";
  };
in
{
  packages.default = package;
  checks.eval = package;
  apps.default = {
    type = "app";
    program = package.outPath + "/bin/${package.pname}";
    meta.package = package.pname;
  };
  devShells.default = stub "nixbench-dev" // {
    tools = [
      "statix"
      "nixfmt"
    ];
  };
}
