{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  bison,
  m4,
}:
mkDerivation {
  pname = "flex";
  version = "2.6.4";
  src = "sha256:00adf3740b84b9666abea05b";
  nativeBuildInputs = [ bison ];
  propagatedBuildInputs = [ m4 ];
  configureFlags = [
    "--sysconfdir=/etc"
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isMusl [ "flex-install-paths.patch" ];
  size = 2;
}
