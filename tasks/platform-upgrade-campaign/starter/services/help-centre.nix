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
        groups = [ "writers" ] ++ lib.optional (!plat.production) "*";
      }
      {
        prefix = "/";
        groups = [ "*" ];
      }
    ];
  };
}
