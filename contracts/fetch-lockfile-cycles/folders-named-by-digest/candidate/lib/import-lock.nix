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

  sources = lib.mapAttrs (key: _: fetchModule mirror entries key) entries;
  fixupOf = key: fixups.${entries.${key}.name} or "";

  targets = key: lib.attrValues entries.${key}.edges;
  grow =
    keys:
    let
      more = lib.unique (keys ++ lib.concatMap targets keys);
    in
    if more == keys then keys else grow more;
  reach = lib.mapAttrs (key: _: grow [ key ]) entries;

  # Digests of what each entry sees within so many imports.
  views = lib.genList (
    depth:
    lib.mapAttrs (
      key: entry:
      builtins.hashString "sha256" (
        builtins.toJSON [
          sources.${key}
          (fixupOf key)
          (lib.mapAttrs (_: if depth == 0 then _: null else view (depth - 1)) entry.edges)
        ]
      )
    ) entries
  ) (lib.length (lib.attrNames entries) + 1);
  view = depth: key: (lib.elemAt views depth).${key};
  label = lib.mapAttrs (key: keys: view (lib.length (lib.unique (map (view (lib.length keys)) keys))) key) reach;

  groups = lib.mapAttrs (
    key: keys:
    let
      inside = other: lib.any (it: label.${it} == label.${key}) reach.${other};
      pathOf = target: if inside target then "$out/${label.${target}}" else modules.${target};
      describe =
        member:
        lib.nameValuePair label.${member} {
          src = sources.${member};
          links = lib.mapAttrs (_: pathOf) entries.${member}.edges;
          fixup = fixupOf member;
        };
    in
    buildModule (lib.listToAttrs (map describe (lib.filter inside keys)))
  ) reach;

  modules = lib.mapAttrs (key: group: "${group}/${label.${key}}") groups;
in
modules
