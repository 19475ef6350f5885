{ pkgs }:
let
  inherit (pkgs) lib;

  foldersIn =
    parent:
    lib.mapAttrs (name: _: parent + "/${name}") (
      lib.filterAttrs (_: type: type == "directory") (builtins.readDir parent)
    );

  callPackage = pkgs.newScope packages;

  members = lib.mapAttrs (
    _: folder: callPackage (folder + "/package.nix") { src = folder + "/src"; }
  ) (foldersIn ../members);

  thirdParty = lib.mapAttrs (_: folder: callPackage (folder + "/package.nix") { }) (
    foldersIn ../third-party
  );

  packages = thirdParty // members;

  callTwin = folder: pkgs.newScope twins (folder + "/package.nix");
  twins =
    lib.mapAttrs (_: folder: callTwin folder { }) (foldersIn ../third-party)
    // lib.mapAttrs (_: folder: callTwin folder { src = "${folder}/src"; }) (foldersIn ../members);
in
{
  inherit members packages twins;
}
