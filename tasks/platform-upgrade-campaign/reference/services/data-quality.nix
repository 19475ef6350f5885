{ lib, ... }:
{
  owner = "data";
  alerts =
    lib.mapAttrs
      (metric: above: {
        inherit metric;
        threshold = above + 1;
        window = "1h";
      })
      {
        null_rows = 100;
        late_tables = 2;
      };
  needs = [ "etl" ];
}
