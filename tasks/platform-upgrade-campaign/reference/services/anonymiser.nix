{
  imports = [
    ../common/consumer.nix
    ../common/pci.nix
  ];

  owner = "data";
  run.flags.group = "privacy";
  run.flags.keep-ip = null;
  resources.milliCpu = 1500;
}
