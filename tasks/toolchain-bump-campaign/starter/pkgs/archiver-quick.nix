{ archiver }:
archiver.variant {
  pname = "archiver-quick";
  makeFlags = [ "LEVEL=1" ];
  postInstall = ''
    substituteInPlace $out/bin/archiver --replace -9 -1
    ln -s archiver $out/bin/quick
  '';
}
