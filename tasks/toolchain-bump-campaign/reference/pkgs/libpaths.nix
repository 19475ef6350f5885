{
  mkLegacy,
  site,
  libmsg,
}:
mkLegacy {
  pname = "libpaths";
  version = "1.4";

  buildInputs = [ libmsg ];
  root = "/srv/${site.domain}";
  installPhase = ''
    mkdir -p $out/include
    substituteAll paths.in $out/include/paths.sh
  '';
}
