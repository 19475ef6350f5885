{ lib, ... }:
{
  owner = "data";
  alerts =
    lib.mapAttrs
      (metric: threshold: {
        inherit metric threshold;
        window = 3600000;
      })
      {
        null_rows = 101;
        late_tables = 3;
      };
  needs = [ "etl" ];
}
