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
  tools ? [ ],
  variables ? [ ],
}:
let
  site = inventory.sites.${host.site};
  package = name: "${name}-${inventory.packages.${name}}";
  hot =
    {
      sshd = [
        "key"
        "allow"
      ];
      firewall = [ "deny" ];
      dns = [ "record" ];
      vault = [ "secret" ];
      pgbouncer = [ "route" ];
      postgres = [
        "hba"
        "role"
      ];
      search = [ "synonym" ];
      haproxy = [ "backend" ];
      postfix = [ "alias" ];
      prometheus = [ "rule" ];
    }
    .${name} or [ ];
  watched = [
    "flag"
    "target"
  ];
  text = directives: lib.concatStrings (lib.mapAttrsToList render directives);
  render =
    directive: lines: lib.concatMapStrings (line: "${directive} ${toString line}\n") (lib.toList lines);
in
{
  package = package (builtins.head (lib.splitString "@" name));
  config = ''
    # ${name} on ${host.name} 
    include /etc/${name}
    ${text (removeAttrs settings (hot ++ watched))}
  '';
  environment = lib.getAttrs variables {
    TZ = site.timezone;
    LANG = inventory.locale;
    HTTPS_PROXY = site.proxy;
    SSL_CERT_FILE = package "cacert";
  };
  path = map package tools;
  inherit partOf;
  file = text (lib.filterAttrs (directive: _: builtins.elem directive (hot ++ watched)) settings);
  reloadTriggers = [ (text (lib.getAttrs hot settings)) ];
}
