{ mkLegacy, devkit }:
mkLegacy {
  pname = "sitemap-gen";
  version = "1.2";

  nativeBuildInputs = [ devkit ];
  installPhase = ''
    { stamp sitemap; slug index; kitName map; } > sitemap
    installData sitemap
  '';
}
