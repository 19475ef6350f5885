{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
}:
mkDerivation {
  pname = "expat";
  version = "2.6.4";
  src = "sha256:d184933d54a506fe9bb81a4f";
  configureFlags = [
    "--without-debug"
    "--disable-nls"
    "--with-pic"
  ]
  ++ lib.optional hostPlatform.isWindows "--with-winthreads";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isDarwin [ "expat-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
  ];
  size = 20;
}
