{ mkLegacy }:
mkLegacy {
  pname = "themer";
  version = "0.4";

  buildPhase = ''
    accent=$(ini theme.ini accent)
    font=$(ini theme.ini font)
    echo "accent: $accent; font: ''${font:-serif}" > theme.css
  '';
  installPhase = ''
    installData theme.css
  '';
}
