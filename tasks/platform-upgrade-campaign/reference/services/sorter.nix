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
    start = 172800000 + 7200000 * index;
    length = 5400000;
  }) site.zones;
}
