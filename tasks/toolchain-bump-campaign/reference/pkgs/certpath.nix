{
  mkPackage,
  libpaths,
  libnet-secure,
}:
mkPackage {
  pname = "certpath";
  version = "1.3";

  buildInputs = [
    libnet-secure
    libpaths
  ];
  buildPhase = ''
    pp certpath.in >| certpath
  '';
  installPhase = ''
    installBin certpath
    installData certpath~ README
    rm $out/share/certpath/*~
  '';
}
