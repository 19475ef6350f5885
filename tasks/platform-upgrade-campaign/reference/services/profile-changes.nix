{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.topics
    ../common/consumer.nix
  ];

  owner = "data";
  topics.declared."profiles" = {
    namespace = "identity";
    cleanup = "never";
    copies = lib.min 3 (builtins.length site.zones);
  };
}
