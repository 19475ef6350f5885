{ archiver }:
archiver.variant {
  pname = "archiver-quick";
  makeFlags = [
    "FORMAT=tar"
    "LEVEL=1"
  ];
  postInstall = ''
    ln -s archiver $out/bin/quick
  '';
}
