{
  pkgs ? import <minipkgs> { },
}:
let
  inherit (import ./template { inherit (pkgs) lib; }) render;
  install = import ./install.nix { inherit (pkgs) lib writeTextFile; };
  tools = import ./packages.nix pkgs;
  service = import ./services/backup.nix { inherit pkgs tools; };
in
rec {
  backup = install (render service.template service.values);

  check = pkgs.runCommand "check" { } ''
    ${backup."bin/backup"}/bin/backup >$out
    grep -x 'packed dump of stock' $out
  '';
}
