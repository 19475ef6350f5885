{
  atom = {
    boot = [
      "nvme"
      "ext4"
    ];
    onBoard = [
      "i915"
      "igb"
    ];
    accelerator = "cpu";
    disk = "/dev/nvme0n1";
    console = "ttyS0";
  };
  imx8 = {
    boot = [
      "sdhci"
      "ext4"
    ];
    onBoard = [
      "etnaviv"
      "fec"
    ];
    accelerator = "npu";
    disk = "/dev/mmcblk2";
    console = "ttymxc1";
  };
  orin = {
    boot = [
      "nvme"
      "dm-crypt"
      "ext4"
    ];
    onBoard = [
      "tegra"
      "igb"
    ];
    accelerator = "gpu";
    disk = "/dev/nvme0n1";
    console = "ttyTCU0";
  };
  sama5 = {
    boot = [ "ubifs" ];
    onBoard = [ ];
    accelerator = "cpu";
    disk = "ubi0";
    console = "ttyS0";
  };
}
