import ../with-v4.nix {
  labels.scope = "pci";
  log.redact = [
    "pan"
    "cvv"
  ];
  needs = [ "key-broker" ];
}
