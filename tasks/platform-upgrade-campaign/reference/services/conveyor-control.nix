{ profiles, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  ports.plc = 4840;
  maintenance.windows = [
    {
      start = "9990m";
      length = "165m";
    }
  ];
}
