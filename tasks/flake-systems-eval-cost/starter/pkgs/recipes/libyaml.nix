{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  autoconf,
}:
mkDerivation {
  pname = "libyaml";
  version = "0.2.5";
  src = "sha256:3427f7e1fd84d83591f07de1";
  nativeBuildInputs = [ autoconf ];
  configureFlags = [
    "--disable-examples"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm"
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isMusl [ "libyaml-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 19;
}
