{
  lib,
  fetchModule,
  buildModule,
  mirror,
}@defaults:

{
  lock,
  mirror ? defaults.mirror,
  fixups ? { },
}:
let
  entries = import ./read-lock.nix { inherit lib lock; };

  targets = key: lib.attrValues entries.${key}.edges;
  grow =
    keys:
    let
      more = lib.unique (keys ++ lib.concatMap targets keys);
    in
    if more == keys then keys else grow more;
  reach = lib.mapAttrs (key: _: grow [ key ]) entries;

  # A digest of all that an entry reaches. It names the entry's folder.
  label = lib.mapAttrs (
    _: keys:
    let
      number = lib.listToAttrs (lib.imap0 (index: key: lib.nameValuePair key index) keys);
      describe = key: [
        entries.${key}.integrity
        (lib.mapAttrs (_: target: number.${target}) entries.${key}.edges)
      ];
    in
    builtins.hashString "sha256" (builtins.toJSON (map describe keys))
  ) reach;

  groups = lib.mapAttrs (
    key: keys:
    let
      members = lib.filter (other: lib.elem key reach.${other}) keys;
      pathOf = target: if lib.elem target members then "$out/${label.${target}}" else modules.${target};
      describe =
        member:
        lib.nameValuePair label.${member} {
          src = fetchModule mirror entries.${member};
          links = lib.mapAttrs (_: pathOf) entries.${member}.edges;
          fixup = fixups.${entries.${member}.name} or "";
        };
    in
    buildModule (lib.listToAttrs (map describe members))
  ) reach;

  modules = lib.mapAttrs (key: group: "${group}/${label.${key}}") groups;
in
modules
