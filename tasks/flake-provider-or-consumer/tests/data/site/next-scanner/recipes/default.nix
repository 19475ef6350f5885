{ writeProgram, callPackage }:
writeProgram "next-scanner" "${callPackage ./driver.nix { }}/bin/driver"
