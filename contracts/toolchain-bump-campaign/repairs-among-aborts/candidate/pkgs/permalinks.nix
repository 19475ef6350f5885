{
  mkPackage,
  site,
  slugger,
  slugger2,
}:
mkPackage {
  pname = "permalinks";
  version = "1.1";

  nativeBuildInputs = [ slugger2 ];
  pages = [
    "about"
    "jobs"
    "press"
  ];
  installPhase = ''
    for page in ''${pages[@]}; do echo "https://${site.domain}/$(slug $page)"; done > links
    installData links
  '';
}
