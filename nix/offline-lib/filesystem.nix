# Looking at files.
{ lib, ... }:
let
  hasType =
    wanted: location: builtins.pathExists location && builtins.readFileType location == wanted;

  listFilesRecursive =
    folder:
    builtins.concatLists (
      lib.mapAttrsToList (
        entry: kind:
        (if kind == "directory" then listFilesRecursive else lib.singleton) (folder + "/${entry}")
      ) (builtins.readDir folder)
    );
in
{
  inherit (builtins)
    baseNameOf
    dirOf
    hashFile
    isPath
    readDir
    readFileType
    ;
  inherit listFilesRecursive;

  pathType = builtins.readFileType;
  pathIsDirectory = hasType "directory";
  pathIsRegularFile = hasType "regular";
}
