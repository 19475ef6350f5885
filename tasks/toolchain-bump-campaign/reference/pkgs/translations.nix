{ mkPackage, site }:
mkPackage {
  pname = "translations";
  version = "1.6";

  languages = "de fr";
  installPhase = ''
    IFS=' '
    for language in $languages; do install -Dm644 $language.po $out/share/$pname/$language/messages; done
    ln -s de $out/share/translations/${site.locale}
  '';
}
