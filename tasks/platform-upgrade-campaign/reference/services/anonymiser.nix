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
  resources.milliCpu = 1500;
  grants = {
    tables = [
      "raw.visits"
      "raw.ips"
      "clean.visits"
    ];
    rules = [
      { on = ".*"; }
      {
        on = ".*";
        level = "append";
      }
      {
        on = "raw.*";
        level = "write";
      }
    ];
  };
}
