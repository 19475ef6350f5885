{ lib, ... }:
rec {
  sum = lib.foldl' builtins.add 0;

  gcd = a: b: if b == 0 then a else gcd b (lib.mod a b);
  commonDivisor = lib.foldl' gcd 0;

  # Rounded down.
  squareRoot =
    number:
    let
      search =
        root:
        if (root + 50) * (root + 50) <= number then
          search (root + 50)
        else if (root + 1) * (root + 1) > number then
          root
        else
          search (root + 1);
    in
    search 0;

  # Of sorted values.
  percentile = percent: values: lib.elemAt values ((lib.length values - 1) * percent / 100);

  # The mean of each run of `width` values.
  movingMean =
    width: values:
    let
      sums = lib.genList (
        start:
        if start == 0 then
          sum (lib.take width values)
        else
          lib.elemAt sums (start - 1) + lib.elemAt values (start + width - 1) - lib.elemAt values (start - 1)
      ) (lib.length values - width + 1);
    in
    map (total: total / width) sums;

  money =
    cents:
    let
      grouped =
        whole:
        if whole < 1000 then
          toString whole
        else
          "${grouped (whole / 1000)},${lib.fixedWidthNumber 3 (lib.mod whole 1000)}";
    in
    "${grouped (cents / 100)}.${lib.fixedWidthNumber 2 (lib.mod cents 100)}";
}
