{
  imports = [
    ../common/consumer.nix
    ../common/pci.nix
  ];

  owner = "data";
  run.flags.group = "privacy";
  run.flags.keep-ip = false;
  resources.cpu = 150;
}
