{
  lib,
  util,
  inventory,
  fleet,
}:
let
  includes = role: inventory.roles.${role}.includes or [ ];

  resolve =
    host:
    let
      site = inventory.sites.${host.site};
      roles = util.graph.closure includes host.roles;
    in
    lib.fix (self: {

      services = lib.filter (service: service.runsOn self) fleet.services;
      inherit (host) name site address;
      inherit (site) region;
      inherit roles;
      range = util.ipv4.parseCidr host.address;
      users = fleet.usersOn self;
      fqdn = "${util.text.label host.name}.${host.site}.${inventory.domain}";
      facts = {
        name = [ host.name ];
        site = [ host.site ];
        region = lib.toList site.region;
        role = roles;
        tag = host.tags or [ ];
      };
      settings = util.settings.mergeAll (
        [
          inventory.defaults
          site.settings or { }
        ]
        ++ map (role: inventory.roles.${role}.settings or { }) roles
        ++ [ host.overrides or { } ]
      );
    });
in
rec {
  hosts = map resolve (lib.filter (host: !host.retired or false) inventory.hosts);

  select = selector: util.selector.select selector hosts;
}
