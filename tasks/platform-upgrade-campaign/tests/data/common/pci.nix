{
  labels.scope = "PCI";
  log.redact = [
    "pan"
    "cvv"
  ];
  needs = [ "key-broker" ];
}
