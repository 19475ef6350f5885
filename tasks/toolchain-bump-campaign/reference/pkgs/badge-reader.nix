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

  nativeBuildInputs = [ slugger ];
  installPhase = ''
    installBin badge.sh
    mv $out/bin/badge{.sh,}
    wrapProgram $out/bin/badge --set DOOR $(slug front) --prefix PATH : ${stamp}/bin --add-flags ${site.locale} --add-flags -z
  '';
}
