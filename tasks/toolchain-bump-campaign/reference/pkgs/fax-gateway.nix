{ mkLegacy, changelog-hook }:
mkLegacy {
  pname = "fax-gateway";
  version = "0.4";

  nativeBuildInputs = [ changelog-hook ];
  withCover = true;
  withLog = false;
  buildPhase = ''
    for feature in Cover Log; do
      name=with$feature
      if [ "''${!name}" ]; then flags="$flags -D$feature"; noteChange enabled $feature; fi
    done
    pp $flags fax.in > fax
  '';
  installPhase = ''
    installBin fax
  '';
}
