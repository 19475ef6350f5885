{
  mkPackage,
  libpaths,
  libnet-secure,
}:
mkPackage {
  pname = "certpath";
  version = "1.3";

  prePatch = ''
    sed -i s/crt/pem/ certpath.in
    sed -i 2d README
  '';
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
