{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    named
    option
    output
    size
    ;
  cfg = config.sidecars;

  rank = name: cfg.run.${name}.priority;
  shared = builtins.intersectAttrs (lib.genAttrs cfg.share lib.id) config.env;
  order = builtins.sort (a: b: if rank a == rank b then a < b else rank a > rank b) (
    builtins.attrNames cfg.run
  );
in
{
  options.sidecars = {
    share = option (types.listOf types.str) [ ];
    run = named {
      options = {
        priority = option types.int 0;
        memory = size "32Mi";
        image = option (types.nullOr types.str) null;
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
        image = "${if it.image == null then name else it.image}:${it.version}";
        memory = it.memory;
        env = it.env // builtins.mapAttrs (_: toString) shared;
      }
    ) order
  );
}
