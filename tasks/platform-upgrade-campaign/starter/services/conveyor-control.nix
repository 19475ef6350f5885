{ profiles, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  ports.plc = 4840;
  maintenance.windows = [
    {
      on = "sun";
      from = "22:30";
      to = "01:15";
    }
  ];
}
