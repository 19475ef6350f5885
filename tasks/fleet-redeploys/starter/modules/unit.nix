# The house defaults of a unit. `settings` maps each directive to its lines, or to one value.
{
  lib,
  inventory,
  host,
  ...
}:
name:
{
  settings,
  partOf ? [ ],
}:
let
  site = inventory.sites.${host.site};
  package = name: "${name}-${inventory.packages.${name}}";
  render =
    directive: lines: lib.concatMapStrings (line: "${directive} ${toString line}\n") (lib.toList lines);
in
{
  package = package (builtins.head (lib.splitString "@" name));
  config = ''
    # ${name} on ${host.name} (rack ${host.rack}). Questions go to the ${host.team} team.
    ${lib.concatStrings (lib.mapAttrsToList render settings)}
  '';
  environment = {
    TZ = site.timezone;
    LANG = inventory.locale;
    HTTPS_PROXY = site.proxy;
    SSL_CERT_FILE = package "cacert";
  };
  path = map package [
    "curl"
    "iproute"
    "jre"
    "openssl"
    "zstd"
  ];
  inherit partOf;
}
