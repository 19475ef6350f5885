{
  labels.scope = "pci";
  log.redact = [
    "pan"
    "cvv"
    "password"
    "token"
  ];
  needs = [ "key-broker" ];
}
