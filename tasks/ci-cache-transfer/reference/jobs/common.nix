{
  shell = [
    "bash"
    "coreutils"
    "locales-en"
  ];
  debugging = [ ];
  reporting = [ "junit-xml" ];
  formatting = [ "treefmt" ];
  containers = [
    "skopeo"
    "syft"
  ];
  machine = [
    "qemu-test"
    "linux-virt"
    "nixos-base"
    "test-driver"
  ];
}
