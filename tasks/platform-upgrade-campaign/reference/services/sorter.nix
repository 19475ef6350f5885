{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  maintenance.windows = lib.imap0 (index: _: {
    start = "${toString (48 + 2 * index)}h";
    length = "90m";
  }) site.zones;
}
