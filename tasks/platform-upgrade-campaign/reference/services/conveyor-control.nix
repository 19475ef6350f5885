{ profiles, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  ports.plc = 4840;
  maintenance.windows = [
    {
      start = 599400000;
      length = 9900000;
    }
  ];
}
