{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) named option output;
  cfg = config.sidecars;

  level = name: 1 + lib.foldl' lib.max 0 (map level cfg.run.${name}.after);
  rank = level;
  shared = lib.filterAttrs (key: _: lib.any (prefix: lib.hasPrefix prefix key) cfg.share) config.env;
  order = builtins.sort (a: b: if rank a == rank b then a < b else rank a < rank b) (
    builtins.attrNames cfg.run
  );
in
{
  options.sidecars = {
    share = option (types.listOf types.str) [ ];
    run = named {
      options = {
        after = option (types.listOf types.str) [ ];
        percent = option types.int 0;
        version = option types.str "stable";
        env = option (types.attrsOf types.str) { };
      };
    };
  };

  options.addons.sidecars = output (
    map (
      name:
      let
        it = cfg.run.${name};
      in
      {
        inherit name;
        image = "${builtins.head (lib.splitString "-" name)}:${it.version}";
        memory = 1048576 * lib.max 32 (config.resources.memory * it.percent / 100);
        env = builtins.mapAttrs (_: toString) shared // it.env;
      }
    ) order
  );
}
