{
  shell = [
    "bash-interactive"
    "coreutils"
    "git-full"
    "cacert"
    "locales-all"
  ];
  debugging = [
    "gdb"
    "strace"
  ];
  reporting = [ "allure" ];
  formatting = [ "treefmt-all" ];
  containers = [
    "skopeo"
    "docker"
    "syft"
  ];
  machine = [
    "qemu"
    "linux"
    "linux-firmware"
    "nixos-base"
    "nixos-manual"
    "test-driver-ocr"
  ];
}
