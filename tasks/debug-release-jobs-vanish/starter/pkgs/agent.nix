{
  platform,
  mkPackage,
  firmware,
  libcap,
  libssl,
}:

mkPackage {
  pname = "agent";
  version = "1.8.0";
  buildInputs = [
    firmware
    libssl
    (if platform.kernel == "linux" then libcap else null)
  ];
}
