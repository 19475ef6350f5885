# A set of ports is written `80,443,8000-8100`.
{ lib, util }:
let
  expand =
    ports:
    map (
      term:
      let
        ends = map builtins.fromJSON (util.text.split "-" term);
      in
      {
        low = lib.head ends;
        high = lib.last ends;
      }
    ) (util.text.split "," ports);
in
{
  covers =
    outer: inner:
    let
      open = expand outer;
      reaches =
        high: low:
        low > high
        || lib.any (range: range.low <= low && low <= range.high && reaches high (range.high + 1)) open;
    in
    lib.all (range: reaches range.high range.low) (expand inner);
}
