{
  mkLegacy,
  site,
  slugger,
  slugger2,
}:
mkLegacy {
  pname = "permalinks";
  version = "1.1";

  nativeBuildInputs = [
    slugger2
    slugger
  ];
  pages = "about jobs press";
  installPhase = ''
    for page in $pages; do echo "https://${site.domain}/$(slug $page)"; done > links
    installData links
  '';
}
