{ nixpkgs }:
with nixpkgs {
  config.packageOverrides = pkgs: { nodejs = pkgs.nodejs.override { npm = false; }; };
};
mkDerivation {
  pname = "admin-ui";
  version = "2.2";
  nativeBuildInputs = [ (yarn.override { nodejs = nodejs.override { npm = false; }; }) ];
}
