# Switches, their distance from the core, and the cables whose loss would cut some of them off.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) cables;

  neighbours =
    working: switch:
    lib.concatMap (
      cable:
      if cable.a == switch then
        [ cable.b ]
      else if cable.b == switch then
        [ cable.a ]
      else
        [ ]
    ) working;

  # Switches by the number of hops to them.
  rings =
    working: seen: edge:
    let
      next = lib.subtractLists seen (lib.unique (lib.concatMap (neighbours working) edge));
    in
    [ edge ] ++ lib.optionals (next != [ ]) (rings working (seen ++ next) next);
  fromCore = working: rings working [ "core" ] [ "core" ];

  intact = fromCore cables;
  cutOffBy =
    cable:
    lib.subtractLists (lib.catAttrs "key" (
      builtins.genericClosure {
        startSet = [ { key = "core"; } ];
        operator = node: lib.filter (end: end.id != cable.id) ends.${node.key};
      }
    )) (lib.concatLists intact);
  ends = lib.genAttrs (lib.concatLists intact) (
    switch:
    lib.concatMap (cable: map (key: cable // { inherit key; }) (neighbours [ cable ] switch)) (
      lib.filter (cable: cable.a == switch || cable.b == switch) cables
    )
  );
in
{
  hops = intact;
  critical = lib.filterAttrs (_: lost: lost != [ ]) (
    lib.listToAttrs (map (cable: lib.nameValuePair cable.id (cutOffBy cable)) cables)
  );
  labels = map (
    cable:
    let
      text = "${cable.id} ${cable.a} <> ${cable.b} ${fleet.inventory.domain}";
    in
    "${text} ${toString (util.encoding.crc16 text)}"
  ) cables;
}
