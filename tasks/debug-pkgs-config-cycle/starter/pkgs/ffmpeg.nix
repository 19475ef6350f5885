{
  mkPackage,
  openssl,
  videoApi ? "software",
}:
mkPackage {
  pname = "ffmpeg";
  version = "7.1.1";
  deps = [ openssl ];
  flags = [ "--enable-${videoApi}" ];
  passthru = { inherit videoApi; };
}
