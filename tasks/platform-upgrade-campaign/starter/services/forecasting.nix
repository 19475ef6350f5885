{ lib, ... }:
{
  owner = "logistics";
  run.command = [
    "python"
    "-m"
    "forecast"
  ];
  jobs =
    lib.mapAttrs
      (name: weekday: {
        inherit weekday;
        command = [
          "forecast"
          name
        ];
        exclusive = true;
      })
      {
        demand = 2;
        returns = 5;
      };
}
