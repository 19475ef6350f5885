{ lib, ... }:
import ../with-v4.nix {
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
        overlap = "queue";
      })
      {
        demand = 2;
        returns = 5;
      };
}
