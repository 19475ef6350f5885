{ mkPackage }:
mkPackage {
  pname = "lines";
  version = "0.7";

  installPhase = ''
    mkdir $out/bin
    cp lines $out/bin
    chmod +x $out/bin/lines
  '';
}
