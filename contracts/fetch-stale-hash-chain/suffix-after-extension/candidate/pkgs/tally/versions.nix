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
    hash = "sha256-es6eYsEsCYNrGfVyfHnvR9QCN2RpEPPXdcRU+P0Nl7A=";
    fixRev = "b70a3d5";
    fixHash = "sha256-mweKb069EVXvy5qgdfEdURAwQSLmDNTMJ+pSBqfHbPA=";
    vendorHash = "sha256-5o4WJ3mvJA8Til7FZtnk2ce+qW+MhASk/UQq8DwuSHQ=";
  };
}
