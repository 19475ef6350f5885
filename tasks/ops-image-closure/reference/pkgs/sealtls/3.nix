{
  forgePackage,
  roots,
  toolchain,
}:
forgePackage {
  pname = "sealtls";
  version = "3.2";
  outputs = [
    "out"
    "dev"
  ];

  nativeBuildInputs = [ toolchain ];

  forgeFlags = [
    "ROOTS=${roots}/share/ssl"
    "--enable-legacy"
  ];

  without = "fips quic";
  unused = "share";

  meta = {
    description = "TLS and cryptography";
    mainProgram = "seal";
  };
}
