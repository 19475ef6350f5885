{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python3.override {
  packageOverrides = self: super: {
    urllib3 = super.urllib3.overrideAttrs (_: {
      version = "1.26";
    });
  };
  optimise = true;
}).withPackages
  (ps: [ ps.requests ])
