{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.access
  ];

  owner = "identity";
  access = {
    endpoints = [
      "/articles"
      "/drafts"
    ];
    rules = [
      {
        prefix = "/drafts";
        groups = [ (plat.byTier "writers" "*") ];
      }
      {
        prefix = "/";
        groups = [ "*" ];
      }
    ];
  };
}
