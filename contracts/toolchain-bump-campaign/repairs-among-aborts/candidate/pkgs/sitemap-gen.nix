{
  mkPackage,
  devkit,
  stamp,
}:
mkPackage {
  pname = "sitemap-gen";
  version = "1.2";

  nativeBuildInputs = [
    devkit
    stamp
  ];
  installPhase = ''
    { stamp sitemap; slug index; kitName map; } > sitemap
    installData sitemap
  '';
}
