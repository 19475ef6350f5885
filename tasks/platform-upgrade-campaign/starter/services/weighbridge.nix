{ profiles, site, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  maintenance.windows = [
    {
      on = "tue";
      from = "${toString (12 + site.utcOffset)}:00";
      to = "23:00";
    }
  ];
  env.UNIT = "kg";
}
