{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.documentation;

  needsGroff = book: lib.elem "eqn" (pick.field "written" book);
  books = pick.cover (pick.field "pages") (lib.mapAttrs (
    _: book:
    book
    // {
      spec = book.spec // {
        needs = lib.optional (needsGroff book) "groff";
      };
    }
  ) pkgs.sets.manuals) (map (line: lib.head (lib.splitString " " line)) config.environment.tools);
in
{
  options.documentation = {
    enable = lib.mkEnableOption "manual pages";
    formatter = lib.mkOption {
      type = lib.types.raw;
      default = if lib.any needsGroff books then pkgs.groff else pkgs.mandoc.override { tbl = true; };
      description = "The program that lays pages out.";
    };
  };

  config = lib.mkIf cfg.enable {
    channel.needs = [ cfg.formatter.name ];
    etc."man.conf" = files.lines "man.conf" [
      files.banner
      "formatter ${cfg.formatter}"
      ([ "books" ] ++ books)
    ];

  };
}
