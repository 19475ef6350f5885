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
    on = "wed";
    from = "0${toString (2 * index)}:00";
    to = "0${toString (2 * index + 1)}:30";
  }) site.zones;
}
