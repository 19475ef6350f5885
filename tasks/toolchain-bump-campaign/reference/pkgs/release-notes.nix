{ mkPackage }:
mkPackage {
  pname = "release-notes";
  version = "7.0";

  prePatch = ''
    sed -i 's/[()]//g' NEWS
  '';
  buildPhase = ''
    IFS=' ' read -r latest date < <(grep -m1 '^[0-9]' NEWS)
    echo "$latest was released on $date" > LATEST
  '';
  installPhase = ''
    install -Dm644 -t $out/share/doc/$pname LATEST NEWS
  '';
}
