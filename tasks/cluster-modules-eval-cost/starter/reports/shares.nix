# Spare cores are lent one at a time, each to the queue that has least for its weight and still wants more.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.batch) spare queues;
  lend =
    held:
    let
      wanting = lib.filter (name: held.${name} < queues.${name}.wants) (lib.attrNames queues);
      next = lib.foldl' (
        leader: name:
        if held.${name} * queues.${leader}.weight < held.${leader} * queues.${name}.weight then
          name
        else
          leader
      ) (lib.head wanting) wanting;
    in
    if wanting == [ ] then held else held // { ${next} = held.${next} + 1; };
in
lib.foldl' (held: _: lend held) (lib.mapAttrs (_: _: 0) queues) (lib.range 1 spare)
