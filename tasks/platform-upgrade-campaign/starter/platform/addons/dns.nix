{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    option
    output
    records
    required
    sorted
    ;
  cfg = config.dns;

  absolute =
    name:
    lib.concatStringsSep "." (
      lib.optional (name != "") name
      ++ [
        cfg.zone
        ""
      ]
    );
  data =
    it:
    if it.type == "TXT" then
      map builtins.toJSON it.values
    else if it.type == "CNAME" then
      map (host: "${host}.") it.values
    else
      it.values;
  ttl =
    it:
    if it.ttl != null then
      it.ttl
    else if it.type == "A" then
      lib.min 300 cfg.ttl
    else
      cfg.ttl;
in
{
  options.dns = {
    zone = option types.str site.domain;
    ttl = option types.int 300;
    records = records {
      name = required types.str;
      type = option types.str "A";
      values = required (types.listOf types.str);
      ttl = option (types.nullOr types.int) null;
    };
  };

  options.addons.dns = output (
    sorted (
      lib.concatMap (
        it: map (value: "${absolute it.name} ${toString (ttl it)} ${it.type} ${value}") (data it)
      ) cfg.records
    )
  );
}
