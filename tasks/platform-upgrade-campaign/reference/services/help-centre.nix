{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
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
        groups = if plat.production then [ "writers" ] else [ "*" ];
      }
      {
        prefix = "/";
        groups = [ "*" ];
      }
    ];
  };
}
