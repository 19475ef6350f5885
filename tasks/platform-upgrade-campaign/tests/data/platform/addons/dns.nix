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
    if name == "@" then
      "${cfg.zone}."
    else if lib.hasSuffix "." name then
      name
    else
      "${name}.${cfg.zone}.";
  data =
    it:
    if it.type == "MX" then
      lib.imap1 (index: host: "${toString (10 * index)} ${absolute host}") it.values
    else if it.type == "CNAME" then
      map absolute it.values
    else if it.type == "TXT" then
      [ "\"${toString it.values}\"" ]
    else
      it.values;
  ttl = it: lib.max 60 (if it.ttl == null then cfg.ttl else it.ttl);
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
