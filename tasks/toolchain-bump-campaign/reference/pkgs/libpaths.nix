{
  mkPackage,
  site,
  libmsg,
}:
mkPackage {
  pname = "libpaths";
  version = "1.4";

  propagatedBuildInputs = [ libmsg ];
  root = "/srv/${site.domain}";
  installPhase = ''
    mkdir -p $out/include
    export root
    substituteAll paths.in $out/include/paths.sh
  '';
}
