{
  lib,
  util,
  inventory,
  ...
}:
let
  inherit (inventory) groups;

  groupsOf = user: util.graph.closure (group: groups.${group}.memberOf or [ ]) user.groups;

  users = map (user: user // { all = lib.genAttrs (groupsOf user) lib.id; }) (
    lib.filter (user: !user.suspended or false) inventory.users
  );
  admits = lib.mapAttrs (_: group: util.selector.matches group.access) groups;

  groupsOn = host: lib.filterAttrs (name: group: group ? access && admits.${name} host) groups;
in
{
  usersOn =
    host:
    let
      admitted = groupsOn host;
      admins = lib.filterAttrs (_: group: group.admin or false) admitted;
    in
    map (user: user // { admin = builtins.intersectAttrs admins user.all != { }; }) (
      lib.filter (user: builtins.intersectAttrs admitted user.all != { }) users
    );
}
