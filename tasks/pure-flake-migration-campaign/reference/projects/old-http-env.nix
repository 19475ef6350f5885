{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python311.override {
  extensions = [ (super: {
    urllib3 = super.urllib3.overrideAttrs (_: {
      version = "1.26";
    });
  }) ];
  optimise = true;
}).withPackages
  (ps: [ ps.requests ])
