{ pkgs }:
with pkgs.extend (_: pkgs: { nodejs = pkgs.nodejs.override { npm = false; }; });
mkDerivation {
  pname = "admin-ui";
  version = "2.2";
  nativeBuildInputs = [ yarn ];
}
