{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python311.override {
  packageOverrides = self: _: {
    checker = self.buildPythonPackage {
      pname = "checker";
      version = "2";
      propagatedBuildInputs = [ self.pyyaml ];
    };
  };
}).withPackages
  (ps: [ ps.checker ])
