{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.objectives;

  ppm =
    text:
    let
      parts = lib.splitString "." text;
    in
    1000000
    - lib.toInt (
      builtins.head parts + builtins.substring 0 4 (lib.concatStrings (builtins.tail parts) + "0000")
    );
  allowed = ppm cfg.availability * (if site.tier == "production" then 1 else cfg.slack);
in
{
  options.objectives = {
    availability = option types.str "99.9";
    slack = option types.int 1;
    days = option types.int 28;
    latency = option (types.attrsOf types.int) { };
    ignore = option (types.listOf types.int) [ ];
  };

  options.addons.objectives = output {
    errorsPerMillion = allowed;
    period = cfg.days * 86400000;
    slowPerThousand = lib.mapAttrs' (
      key: limit:
      lib.nameValuePair (toString limit) (1000 - lib.toInt (builtins.substring 1 3 (key + "0")))
    ) cfg.latency;
    failures = sorted (
      lib.subtractLists cfg.ignore (
        [
          500
          502
          503
          504
        ]
        ++ lib.optional (config.http.rateLimit != null) 429
      )
    );
  };
}
