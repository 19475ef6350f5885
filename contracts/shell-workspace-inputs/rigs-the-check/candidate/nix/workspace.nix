{
  pkgs,
  place ? tree: tree,
}:
let
  inherit (pkgs) lib;

  foldersIn =
    parent:
    lib.mapAttrs (name: _: parent + "/${name}") (
      lib.filterAttrs (_: type: type == "directory") (builtins.readDir parent)
    );

  callPackage = pkgs.newScope packages;

  members = lib.mapAttrs (
    _: folder: callPackage (folder + "/package.nix") { src = place (folder + "/src"); }
  ) (foldersIn ../members);

  thirdParty = lib.mapAttrs (_: folder: callPackage (folder + "/package.nix") { }) (
    foldersIn ../third-party
  );

  packages = thirdParty // members;
in
{
  inherit members packages;
}
