{
  mkPackage,
  site,
  lines,
}:
mkPackage {
  pname = "agenda";
  version = "0.5";

  prePatch = ''
    sed -i /review/d agenda
  '';
  nativeBuildInputs = [ lines ];
  installPhase = ''
    installBin agenda
    patchShebang $out/bin/agenda
    wrapProgram $out/bin/agenda --add-flags today --add-flags ${site.locale}
  '';
}
