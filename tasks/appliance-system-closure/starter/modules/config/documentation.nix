{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.documentation;

  booksOf = package: lib.optional (pkgs ? "${package.name}-man") pkgs."${package.name}-man";
  handbooks = lib.filter (book: lib.hasSuffix "-handbook" book.name) (
    lib.attrValues pkgs.sets.manuals
  );
in
{
  options.documentation = {
    enable = lib.mkEnableOption "manual pages";
    formatter = lib.mkOption {
      type = lib.types.raw;
      default = pkgs.groff;
      description = "The program that lays pages out.";
    };
  };

  config = lib.mkIf cfg.enable {
    etc."man.conf" = files.lines "man.conf" [
      files.banner
      "formatter ${cfg.formatter}"
      ([ "books" ] ++ lib.concatMap booksOf config.environment.packages ++ handbooks)
    ];

    etc.motd = files.lines "motd" [
      "This is ${config.networking.hostName}. Its options are described in ${pkgs.options-manual}"
    ];
  };
}
