{
  inputs,
  pkgs,
}:
let
  inherit (pkgs) lib;
in
{
  environment.systemPackages =
    lib.attrVals [ "mangohud" "libreoffice-fresh" ] pkgs
    ++ lib.singleton (
      lib.getAttrFromPath [ pkgs.system "legacylauncher" ] inputs.legacylauncher.packages
    );
}
