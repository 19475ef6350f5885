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
        weekday = weekday - 1;
        command = [
          "forecast"
          name
        ];
        overlap = "queue";
      })
      {
        demand = 2;
        returns = 5;
      };
}
