{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.services.printing;

  printer = {
    options = {
      languages = lib.mkOption {
        type = with lib.types; listOf (enum pkgs.facts.printerLanguages);
        description = "The languages that the printer understands.";
      };
      connection = lib.mkOption {
        type = lib.types.enum [
          "usb"
          "socket"
          "mdns"
        ];
        description = "How it is reached.";
      };
    };
  };

  filters = pick.prune (
    kept:
    lib.all (
      reached:
      lib.all (each: lib.intersectLists each.languages reached != [ ]) (lib.attrValues cfg.printers)
    ) (map (pick.leadsTo kept) cfg.documents)
  ) pkgs.sets.filters;

  settings = files.lines "spooler.conf" (
    [
      files.banner
      "filters ${files.packages "filters" filters}"

      ([ "accept" ] ++ cfg.documents)
    ]
    ++ lib.concatLists (
      lib.mapAttrsToList (name: each: [
        "printer ${name}"
        (
          [
            "  via"
            each.connection
          ]
          ++ each.languages
        )
      ]) cfg.printers
    )
  );
in
{
  options.services.printing = {
    enable = lib.mkEnableOption "the print spooler";
    documents = lib.mkOption {
      type = with lib.types; listOf (enum pkgs.facts.documents);
      default = [ "pdf" ];
      description = "The kinds of document that people print.";
    };
    printers = lib.mkOption {
      type = with lib.types; attrsOf (submodule printer);
      default = { };
      description = "The printers.";
    };
  };

  config = lib.mkIf cfg.enable {
    channel.needs =
      pick.names filters
      ++ lib.mapAttrsToList (
        _: each:
        {
          usb = "spooler+usb";
          mdns = "spooler+discovery";
          socket = "spooler";
        }
        .${each.connection}
      ) cfg.printers;
    users.spooler = { };

    systemd.services.spooler = {
      description = "Print spooler";
      user = "spooler";

      preStart = [ "install /var/spool/print" ];
      command = [
        pkgs.spooler
        settings
      ];
    };
  };
}
