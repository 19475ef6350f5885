with import <nixpkgs> {
  config.packageOverrides = pkgs: { nodejs = pkgs.nodejs_20.override { enableNpm = false; }; };
};
mkDerivation {
  pname = "admin-ui";
  version = "2.2";
  nativeBuildInputs = [ yarn ];
}
