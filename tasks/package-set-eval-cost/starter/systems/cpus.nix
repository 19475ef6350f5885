{
  aarch64 = {
    family = "arm";
    bits = 64;
    endian = "little";
    go = "arm64";
    march = "armv8-a";
  };
  armv7l = {
    family = "arm";
    bits = 32;
    endian = "little";
    go = "arm";
    march = "armv7-a";
  };
  riscv64 = {
    family = "riscv";
    bits = 64;
    endian = "little";
    go = "riscv64";
    march = "rv64gc";
  };
  x86_64 = {
    family = "x86";
    bits = 64;
    endian = "little";
    go = "amd64";
    march = "x86-64-v2";
  };
}
