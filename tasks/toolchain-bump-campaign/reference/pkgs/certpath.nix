{
  mkLegacy,
  libpaths,
  libnet-secure,
}:
mkLegacy {
  pname = "certpath";
  version = "1.3";

  buildInputs = [
    libnet-secure
    libpaths
  ];
  buildPhase = ''
    pp certpath.in > certpath
  '';
  installPhase = ''
    installBin certpath
    installData README
  '';
}
