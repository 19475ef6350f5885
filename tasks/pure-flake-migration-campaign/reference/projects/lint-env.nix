{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
(python311.override {
  extensions = [ (self: {
    checker = self.buildPythonPackage {
      pname = "checker";
      version = "2." + toString ci.run;
      dependencies = [ self.pyyaml ];
      build-system = [ self.setuptools ];
      doCheck = true;
    };
  }) ];
}).withPackages
  (ps: [ ps.checker ])
