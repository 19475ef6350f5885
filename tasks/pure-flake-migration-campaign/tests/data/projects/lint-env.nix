{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python311.override {
  packageOverrides = self: _: {
    checker = self.buildPythonPackage {
      pname = "checker";
      version = "2.${builtins.getEnv "BUILD_NUMBER"}";
      propagatedBuildInputs = [ self.pyyaml ];
    };
  };
}).withPackages
  (ps: [ ps.checker ])
