{
  pkgs ? import <nixpkgs> { },
  self,
}:
with pkgs;
mkDerivation {
  pname = "smoke-tests";
  version = "3.11";
  env.SEED = self.lastModified;
  checkInputs = [ cmake jq ];
}
