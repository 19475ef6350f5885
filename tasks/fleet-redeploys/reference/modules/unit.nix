# The house defaults of a unit. `settings` maps each directive to its lines, or to one value.
# A change to `settings` restarts it, to `reloaded` reloads it, and to `watched` does neither.
{
  lib,
  inventory,
  host,
  ...
}:
name:
{
  settings ? { },
  reloaded ? { },
  watched ? { },
  tools ? [ ],
  variables ? [ ],
  partOf ? [ ],
}:
let
  site = inventory.sites.${host.site};
  package = name: "${name}-${inventory.packages.${name}}";
  render =
    directive: lines: lib.concatMapStrings (line: "${directive} ${toString line}\n") (lib.toList lines);
  text = directives: lib.concatStrings (lib.mapAttrsToList render directives);
  file = "/etc/${name}.conf";
in
{
  etc.${file} = text (reloaded // watched);
  unit = {
    package = package (builtins.head (lib.splitString "@" name));
    config = text (settings // { include = file; });
    reloadTriggers = [ reloaded ];
    environment = lib.getAttrs variables {
      TZ = site.timezone;
      LANG = inventory.locale;
      HTTPS_PROXY = site.proxy;
      SSL_CERT_FILE = package "cacert";
    };
    path = map package tools;
    inherit partOf;
  };
}
