{
  mkLegacy,
  site,
  stamp,
  slugger,
  slugger2,
}:
mkLegacy {
  pname = "badge-reader";
  version = "0.9";

  nativeBuildInputs = [
    slugger
    slugger2
  ];
  buildInputs = [ stamp ];
  installPhase = ''
    mv badge.sh badge
    installBin badge
    wrapProgram $out/bin/badge --set DOOR $(slug front) --prefix PATH : ${stamp}/bin --add-flags "-z ${site.locale}"
  '';
}
