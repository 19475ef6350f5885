{ mkPackage }:
mkPackage {
  pname = "archiver";
  version = "1.5";

  prePatch = ''
    grep -v zip formats | tac > old
    mv old formats
  '';
  makeFlags = [
    "FORMAT=tar"
    "LEVEL=9"
  ];
  keepStatic = true;
}
