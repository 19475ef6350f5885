{
  config,
  lib,
  serviceName,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    duration
    option
    output
    sorted
    ;
  cfg = config.tls;

  names =
    lib.optional cfg.own "${serviceName}.${site.domain}"
    ++ cfg.names
    ++ lib.optionals cfg.aliases config.http.aliases;
  protocols = {
    modern = [ "1.3" ];
    intermediate = [
      "1.2"
      "1.3"
    ];
    legacy = [
      "1.0"
      "1.1"
      "1.2"
      "1.3"
    ];
  };
in
{
  options.tls = {
    names = option (types.listOf types.str) [ ];
    own = option types.bool true;
    aliases = option types.bool true;
    subject = option types.str (builtins.head (sorted names));
    lifetime = duration "90d";
    renewAfter = duration (cfg.lifetime * 2 / 3);
    policy = option (types.enum (builtins.attrNames protocols)) (
      if cfg.clientCa == null then "intermediate" else "modern"
    );
    without = option (types.listOf types.str) [ ];
    clientCa = option (types.nullOr types.str) null;
  };

  options.addons.tls = output {
    names = sorted names;
    inherit (cfg)
      subject
      lifetime
      renewAfter
      clientCa
      ;
    protocols = lib.subtractLists cfg.without protocols.${cfg.policy};
  };
}
