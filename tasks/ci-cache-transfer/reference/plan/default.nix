# Plans one system. Places the steps greedily, then keeps taking some out and placing them again.
# No step runs twice, so the bill is the size of all that the runners hold, less a constant.
{
  lib,
  pools,
  rates,
}:
pending:
with builtins;
let
  sum = foldl' add 0;
  bytes = set: sum (attrValues set);
  hash = seed: (fromTOML "n=0x${substring 0 7 (hashString "md5" (toJSON seed))}").n;
  pick = seed: list: elemAt list (hash seed * length list / 268435456);

  waiting = zipAttrsWith (_: lib.id) (
    lib.mapAttrsToList (name: step: lib.genAttrs step.after (_: name)) pending
  );
  # Paths that the same steps hold count as one. Small ones are left out for speed: `margin` makes room for them.
  held = mapAttrs (_: step: step.has // step.makes) pending;
  sizes = zipAttrsWith (_: head) (attrValues held);
  holders = zipAttrsWith (_: toJSON) (lib.mapAttrsToList (name: mapAttrs (_: _: name)) held);
  bundles = lib.filterAttrs (_: size: size > 15000000) (
    lib.mapAttrs' (_: paths: lib.nameValuePair (head paths) (sum (lib.attrVals paths sizes))) (
      groupBy (path: holders.${path}) (attrNames sizes)
    )
  );
  steps = mapAttrs (name: step: rec {
    inherit name;
    inherit (step) after;
    # Time is counted in the bytes that could be downloaded in it.
    time = step.seconds * rates.download;
    key = hash name;
    before = waiting.${name} or [ ];
    height = foldl' (most: other: lib.max most (steps.${other}.height + 1)) 0 before;
    paths = intersectAttrs held.${name} bundles;
    size = bytes paths;
    # Its paths, the large ones more often.
    lots = concatMap (path: lib.replicate (paths.${path} / 60000000 + 1) path) (attrNames paths);
    suits = lib.filterAttrs (
      _: pool: pool.system == step.system && lib.subtractLists pool.features step.features == [ ]
    ) pools;
  }) pending;
  stepList = attrValues steps;
  margin = 700000000;

  load =
    runner: members:
    runner
    // rec {
      inherit members;
      paths = zipAttrsWith (_: head) (catAttrs "paths" members);
      size = bytes paths;
      free =
        pools.${runner.pool}.seconds * rates.download - sum (catAttrs "time" members) - size - margin;
    };

  # A step gets a new runner unless another already holds `share` percent of its bytes.
  place =
    share: limit: state: step:
    let
      inherit (state) runners at moved;
      inherit (step)
        time
        paths
        size
        suits
        ;
      allowed =
        id: stage:
        all (
          other:
          let
            host = moved.${other} or at.${other};
          in
          host.id == id || stage > host.stage
        ) step.after
        && all (other: !at ? ${other} || at.${other}.id == id || at.${other}.stage > stage) step.before;
      best =
        foldl'
          (
            best: runner:
            if runner.free > time && suits ? ${runner.pool} then
              let
                extra = foldl' sub size (attrValues (intersectAttrs paths runner.paths));
              in
              if
                extra < best.extra
                && runner.free > time + extra
                && runner.size + extra + margin < pools.${runner.pool}.disk
                && allowed runner.id runner.stage
              then
                { inherit extra runner; }
              else
                best
            else
              best
          )
          {
            extra =
              1 + (if step.height > 1 && step.after != [ ] then step.size else step.size * (100 - share) / 100);
          }
          runners;
      runner =
        best.runner or (load rec {
          id = foldl' lib.max 0 (catAttrs "id" runners) + 1;
          stage = lib.findFirst (allowed id) 0 [
            (lib.max 1 (3 - step.height))
            2
            3
          ];
          # The pool with the most time, of those that have a runner left.
          pool = head (
            lib.sortOn (
              pool:
              if lib.count (runner: runner.pool == pool) runners < pools.${pool}.count then
                length pools.${pool}.features - pools.${pool}.seconds
              else
                0
            ) (attrNames step.suits)
          );
        } [ ]);
      extra = if best ? runner then best.extra else step.size;
    in
    if state.cost > limit then
      state
    else
      {
        runners = filter (other: other.id != runner.id) runners ++ [
          {
            inherit (runner) id pool stage;
            members = runner.members ++ [ step ];
            paths = runner.paths // step.paths;
            size = runner.size + extra;
            free = runner.free - time - extra;
          }
        ];
        inherit at;
        moved = moved // {
          ${step.name} = runner;
        };
        cost = state.cost + (if runner.stage == 0 then 1.0e12 else extra);
        effort = state.effort + 25 + length runners;
      };
  fill =
    share: limit: order: state: list:
    foldl' (place share limit) state (lib.sortOn (step: -1.0e14 * step.height - order step) list);

  # What a pull request may spend on the search, which keeps evaluation within its limit.
  budget = 1 + 1520 * length stepList;
  improve =
    round: state:
    let
      seed = pick round stepList;
      path = pick [ round ] (if seed.lots == [ ] then [ "" ] else seed.lots);
      places = state.at // state.moved;
      home = places.${seed.name}.id;
      related = filter (runner: runner.id == home || runner.paths ? ${path}) state.runners;
      other = (pick [ round 1 ] related).id;
      third = (pick [ round 2 ] related).id;
      touched = partition (
        runner:
        elem runner.id [
          home
          other
          third
        ]
      ) state.runners;
      noise = step: bitAnd 127 (step.key * round / 1024);
      taken = filter (
        step:
        let
          inherit (places.${step.name}) id;
        in
        id == home && step.paths ? ${path} || step.size * (noise step + 20) < seed.size * 70
      ) (concatLists (catAttrs "members" touched.right));
      at = removeAttrs places (catAttrs "name" taken);
      runners =
        touched.wrong
        ++ concatMap (
          runner:
          let
            left = filter (step: at ? ${step.name}) runner.members;
          in
          lib.optional (left != [ ]) (load runner left)
        ) touched.right;
      limit = state.cost + (budget - state.effort) * 200000000 / budget;
      next = fill (pick [ round 3 ] [ 0 15 30 ]) limit (step: step.size * (noise step + 200)) {
        inherit at runners;
        moved = { };
        cost = sum (catAttrs "size" runners) + 1.0e12 * length (filter (runner: runner.stage == 0) runners);
        effort = state.effort + 200;
      } taken;
    in
    if state.effort > budget then
      state
    else
      improve (round + 1) (if next.cost > limit then state // { inherit (next) effort; } else next);
in
map (runner: runner // { steps = catAttrs "name" runner.members; })
  (improve 1 (
    fill 65 1.0e20 (step: step.size) {
      runners = [ ];
      at = { };
      moved = { };
      cost = 0;
      effort = 0;
    } stepList
  )).runners
