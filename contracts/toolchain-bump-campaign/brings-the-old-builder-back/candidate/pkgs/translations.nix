{ mkLegacy, site }:
mkLegacy {
  pname = "translations";
  version = "1.6";

  languages = "de fr";
  installPhase = ''
    for language in $languages; do installData $language/messages; done
    ln -s de $out/share/translations/${site.locale}
  '';
}
