{ lib, ... }:
{
  owner = "data";
  alerts =
    lib.mapAttrs
      (metric: above: {
        inherit metric above;
        window = 60;
      })
      {
        null_rows = 100;
        late_tables = 2;
      };
  needs = [ "etl" ];
}
