{ lib, ... }:
rec {
  sum = lib.foldl' builtins.add 0;

  commonDivisor =
    numbers:
    lib.last (
      lib.filter (divisor: lib.all (number: lib.mod number divisor == 0) numbers) (
        lib.range 1 (lib.foldl' lib.min (lib.head numbers) numbers)
      )
    );

  # Rounded down.
  squareRoot =
    number:
    let
      search = root: if (root + 1) * (root + 1) > number then root else search (root + 1);
    in
    search 0;

  percentile =
    percent: values:
    lib.elemAt (lib.sort lib.lessThan values) ((lib.length values - 1) * percent / 100);

  # The mean of each run of `width` values.
  movingMean =
    width: values:

    lib.genList (start: sum (lib.sublist start width values) / width) (lib.length values - width + 1);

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
