# `@limits.memory@` in the template stands for that setting. An unknown name is left as it is.
{ lib, fleet, ... }:
host:
let
  leaves =
    path: value:
    if lib.isAttrs value then
      lib.concatLists (lib.mapAttrsToList (name: leaves (path ++ [ name ])) value)
    else
      lib.optional (!lib.isList value) {
        marker = "@${lib.concatStringsSep "." path}@";
        text = toString value;
      };

  substitute = text: leaf: lib.replaceStrings [ leaf.marker ] [ leaf.text ] text;
in
lib.foldl' substitute fleet.inventory.motd (
  leaves [ ] (host.settings // { host = { inherit (host) fqdn region; }; })
)
