{ padnum }:
padnum.variant {
  pname = "padnum-unsigned";
  makeFlags = [
    "WIDTH=8"
    "SHELL=/bin/bash"
  ];
  postBuild = ''
    substituteInPlace padnum --replace "d\n'" "u\n'"
  '';
}
