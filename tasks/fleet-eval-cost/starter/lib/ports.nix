# A set of ports is written `80,443,8000-8100`.
{ lib, util }:
let
  expand =
    ports:
    lib.concatMap (
      term:
      let
        ends = map builtins.fromJSON (util.text.split "-" term);
      in
      lib.range (lib.head ends) (lib.last ends)
    ) (util.text.split "," ports);
in
{
  covers =
    outer: inner:
    let
      open = expand outer;

    in
    lib.all (port: lib.elem port open) (expand inner);
}
