{ profiles, ... }:
{
  imports = [
    ../common/consumer.nix
    ../common/pci.nix
    profiles.grants
  ];

  owner = "data";
  run.flags.group = "privacy";
  run.flags.keep-ip = null;
  resources.milliCpu = 1500;
  grants = {
    tables = [
      "raw.visits"
      "raw.ips"
      "clean.visits"
    ];
    rules = [
      {
        on = "clean.visits";
        level = "write";
        except = [
          "update"
          "delete"
        ];
      }
      {
        on = "raw.*";
        level = "write";
      }
    ];
  };
}
