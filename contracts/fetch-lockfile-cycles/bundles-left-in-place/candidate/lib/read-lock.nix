# The installed entries of a lock, each with its name and with the key that each dependency leads to.
{ lib, lock }:
let
  entries = removeAttrs lock.packages [ "" ];

  folderOf = key: lib.last (lib.splitString "/node_modules/" "/${key}");

  resolve =
    key: name:
    let
      steps = lib.splitString "/node_modules/" "/${key}";
      keyBelow = depth: lib.removePrefix "/" (lib.concatStringsSep "/node_modules/" (lib.take depth steps ++ [ name ]));
    in
    lib.findFirst (candidate: entries ? ${candidate}) null (
      map keyBelow (lib.reverseList (lib.range 1 (lib.length steps)))
    );

  edgesOf =
    key: entry:
    let
      optional = entry.optionalDependencies or { };
      wanted = entry.dependencies or { } // entry.peerDependencies or { } // optional;
      found = lib.mapAttrs (name: _: resolve key name) wanted;
    in
    lib.filterAttrs (
      name: target:
      target != null || (if optional ? ${name} then false else throw "${key} needs ${name}, which is not locked")
    ) found;
in
lib.mapAttrs (
  key: entry:
  entry
  // {
    name = entry.name or (folderOf key);
    edges = edgesOf key entry;
  }
) entries
