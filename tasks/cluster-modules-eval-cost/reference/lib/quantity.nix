# Quantities such as 2, "250m", "1.5Gi" and "1e3". We count in thousandths, and round up.
{ lib, util }:
with lib;
let
  power = base: exponent: lib.foldl' builtins.mul 1 (lib.replicate exponent base);
  scales = {
    m = 1;
    "" = 1000;
    k = power 1000 2;
    M = power 1000 3;
    G = power 1000 4;
    Ki = 1000 * 1024;
    Mi = 1000 * power 1024 2;
    Gi = 1000 * power 1024 3;
  };
  digits = lib.stringToCharacters "0123456789";

  scan =
    text:
    let
      whole = match "([1-9][0-9]*)([mMGi]*)" text;
    in
    if whole != null then
      {
        number = fromJSON (head whole);
        divisor = 1;
        seen = true;
        suffix = elemAt whole 1;
      }
    else
      lib.foldl'
        (
          state: char:
          if state.suffix == "" && lib.elem char digits then
            state
            // {
              number = state.number * 10 + fromJSON char;
              seen = true;
              divisor = if state.point then state.divisor * 10 else 1;
            }
          else if state.suffix == "" && char == "." && !state.point then
            state // { point = true; }
          else
            state // { suffix = state.suffix + char; }
        )
        {
          number = 0;
          divisor = 1;
          seen = false;
          point = false;
          suffix = "";
        }
        (lib.stringToCharacters text);

  scaleOf =
    suffix:
    scales.${suffix} or (
      if builtins.match "e[0-9]" suffix != null then
        1000 * power 10 (lib.toInt (lib.removePrefix "e" suffix))
      else
        null
    );
in
rec {
  isValid =
    value:
    (lib.isString value || lib.isInt value)
    && (
      let
        read = scan (toString value);
      in
      read.seen && scaleOf read.suffix != null
    );
  parse =
    value:
    let
      read = scan (toString value);
    in
    (read.number * scaleOf read.suffix + read.divisor - 1) / read.divisor;

  # With the largest binary suffix that leaves a whole number.
  show =
    amount:
    let
      suffix = lib.findFirst (name: amount != 0 && lib.mod amount scales.${name} == 0) "m" [
        "Gi"
        "Mi"
        "Ki"
        ""
      ];
    in
    "${toString (amount / scales.${suffix})}${suffix}";

  times = factor: value: show (factor * parse value);
  total = values: show (util.data.sumOf parse values);
}
