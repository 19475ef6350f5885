{
  mkPackage,
  site,
  stamp,
  slugger,
  slugger2,
}:
mkPackage {
  pname = "badge-reader";
  version = "0.9";

  nativeBuildInputs = [
    slugger
    slugger2
  ];
  buildInputs = [ stamp ];
  installPhase = ''
    installBin badge.sh
    wrapProgram $out/bin/badge --set DOOR $(slug front) --prefix PATH ${stamp}/bin --add-flags "-z ${site.locale}"
  '';
}
