{
  mkLegacy,
  site,
  lines,
}:
mkLegacy {
  pname = "agenda";
  version = "0.5";

  nativeBuildInputs = [ lines ];
  installPhase = ''
    installBin agenda
    patchShebang $out/bin/agenda
    wrapProgram $out/bin/agenda --add-flags "${site.locale} today"
  '';
}
