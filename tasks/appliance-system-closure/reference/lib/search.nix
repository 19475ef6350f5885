# A beam search for the cheapest set of nodes that meets some groups of clauses.
# A clause is a list of nodes, of which one will do. A node has `needs`, which are more clauses,
# and may have a `key` to be recorded under, a `size`, and `bans`: keys that it cannot live with.
lib:
with lib;
let
  meet =
    width:
    foldl' (
      states: clause:
      let
        keys = groupBy (node: node.key or "") clause;
        met = partition (old: intersectAttrs keys old.have != { }) states;
        add =
          node:
          let
            bans = genAttrs node.bans or [ ] id;
          in
          meet width (concatMap (
            old:
            let
              cost = old.cost + node.size or 0;
              # The name is the cost, so that a set of states is sorted and has no repeats.
              value = {
                inherit value cost;
                name = toString cost;
                have = old.have // {
                  ${node.key or null} = node;
                };
                banned = old.banned // bans;
              };
            in
            if old.banned ? ${node.key or ""} || bans != { } && intersectAttrs bans old.have != { } then
              [ ]
            else
              [ value ]
          ) met.wrong) node.needs;
        next = attrValues (listToAttrs (met.right ++ concatMap add clause));
      in
      if met.wrong == [ ] then
        states
      else if length next > width then
        take width next
      else
        next
    );

  solve =
    width: state: group:
    let
      found = meet width [ state ] (sortOn length group);
    in
    if found == [ ] then solve (width * 3) state group else head found;
in
# The last group gets a wider beam: the kernel's built-in modules cost first, and pay off late.
groups:
(solve 800 (foldl' (solve 110) {
  cost = 1000000;
  have = { };
  banned = { };
} (init groups)) (last groups)).have
