{ mkPackage }:
mkPackage {
  pname = "cachedirs";
  version = "1.0";

  dirs = [
    "thumbs"
    "pages"
  ];
  installPhase = ''
    for dir in ''${dirs[@]}; do mkdir -p $out/var/$dir; touch $out/var/$dir/.keep; done
    echo reproducible > $out/var/mode
  '';
  keepEmpty = true;
}
