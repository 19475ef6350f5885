{ padnum }:
padnum.variant {
  pname = "padnum-unsigned";
  makeFlags = [ "SHELL=/bin/bash" ];
  postBuild = ''
    substituteInPlace padnum --replace "d\n'" "u\n'" --replace %04 %08
  '';
}
