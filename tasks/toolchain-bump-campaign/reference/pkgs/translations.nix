{ mkLegacy, site }:
mkLegacy {
  pname = "translations";
  version = "1.6";

  languages = "de fr";
  installPhase = ''
    for language in $languages; do install -D $language.po $language/messages; installData $language/messages; done
    ln -s de $out/share/translations/${site.locale}
  '';
}
