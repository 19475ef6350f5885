{
  lts = {
    version = "1.9";
    hash = "sha256-q3uG4kJ4GdzDhsKdU/NU+JhwKb/E1EhafKVqsP/vufA=";
    fixRev = "4f1c9e2";
    fixHash = "sha256-9kJoemSvMooAz89AwYZJ6lY3rP+3uP+qRaMImurykOc=";
    vendorHash = "sha256-O1u4LGk2RTDnAf3VOVHoJklSuIXbEmH9/NCw5oPjQJI=";
  };

  latest = {
    version = "2.0";
    hash = "sha256-q3uG4kJ4GdzDhsKdU/NU+JhwKb/E1EhafKVqsP/vufA=";
    fixRev = "b70a3d5";
    fixHash = "sha256-9kJoemSvMooAz89AwYZJ6lY3rP+3uP+qRaMImurykOc=";
    vendorHash = "sha256-O1u4LGk2RTDnAf3VOVHoJklSuIXbEmH9/NCw5oPjQJI=";
  };
}
