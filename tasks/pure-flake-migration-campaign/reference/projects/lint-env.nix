{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
}:
with pkgs;
(python311.override {
  extensions = [
    (self: {
      checker = self.buildPythonPackage {
        doCheck = true;
        build-system = [ self.setuptools ];
        pname = "checker";
        version = "2.${toString ci.run}";
        dependencies = [ self.pyyaml ];
      };
    })
  ];
}).withPackages
  (ps: [ ps.checker ])
