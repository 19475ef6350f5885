{ profiles, ... }:
{
  imports = [
    ../common/consumer.nix
    ../common/pci.nix
    profiles.grants
  ];

  owner = "data";
  run.flags.group = "privacy";
  run.flags.keep-ip = false;
  resources.cpu = 150;
  grants = {
    tables = [
      "raw.visits"
      "raw.ips"
      "clean.visits"
    ];
    rules = [
      {
        on = "*.visits";
        level = "append";
      }
      {
        on = "raw.*";
        level = "all";
      }
    ];
  };
}
