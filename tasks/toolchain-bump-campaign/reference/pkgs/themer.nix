{ mkPackage }:
mkPackage {
  pname = "themer";
  version = "0.4";

  buildPhase = ''
    accent=$(ini --last theme.ini brand | cut -d' ' -f1)
    font=$(ini theme.ini font || true)
    echo "accent: $accent; font: ''${font:-serif}" > theme.css
  '';
  installPhase = ''
    installData theme.css
  '';
}
