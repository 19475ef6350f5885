{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.web;

  # A module is loaded after those that it builds on.
  depth =
    module: lib.foldl' lib.max 0 (map (name: 1 + depth pkgs.${name}) (module.spec.after or [ ]));

  settings = files.lines "httpd.conf" (
    [
      files.banner
      "listen ${if cfg.tls then "443 tls" else "80"}"
    ]
    ++ map (module: "load ${module}") (lib.sortOn depth cfg.modules)
    ++ lib.mapAttrsToList (
      path: directives:
      [
        "route"
        path
      ]
      ++ directives
    ) cfg.routes
  );
in
{
  options.services.web = {
    enable = lib.mkEnableOption "the web server";
    tls = lib.mkOption {
      type = lib.types.bool;
      default = true;
      description = "Whether it serves HTTPS.";
    };
    routes = lib.mkOption {
      type = with lib.types; attrsOf (listOf (enum pkgs.facts.directives));
      default = { };
      description = "The directives for each path.";
    };
    modules = lib.mkOption {
      type = with lib.types; listOf raw;
      default = lib.attrValues pkgs.sets.web-modules;
      description = "The modules to load.";
    };
  };

  config = lib.mkIf cfg.enable {
    users.web = { };

    systemd.services.httpd = {
      description = "Web server";
      user = "web";
      preStart = [ "install /var/log/httpd" ];
      command = [
        pkgs.httpd
        settings
      ];
    };
  };
}
