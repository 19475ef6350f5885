{ lib, ... }:
rec {
  sum = lib.foldl' builtins.add 0;

  commonDivisor =
    numbers:
    let
      euclid = a: b: if b == 0 then a else euclid b (lib.mod a b);
    in
    lib.foldl' euclid 0 numbers;

  # Rounded down.
  squareRoot =
    number:
    let
      search = root: if root * root <= number then root else search ((root + number / root) / 2);
    in
    search number;

  percentile =
    percent: values:
    lib.elemAt (lib.sort lib.lessThan values) ((lib.length values - 1) * percent / 100);

  # The mean of each run of `width` values.
  movingMean =
    width: values:
    let
      totals = lib.genList (
        index: if index == 0 then 0 else lib.elemAt totals (index - 1) + lib.elemAt values (index - 1)
      ) (lib.length values + 1);
    in
    lib.genList (start: (lib.elemAt totals (start + width) - lib.elemAt totals start) / width) (
      lib.length values - width + 1
    );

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
