{ mkPackage, changelog-hook }:
mkPackage {
  pname = "fax-gateway";
  version = "0.4";

  nativeBuildInputs = [ changelog-hook ];
  withCover = true;
  withLog = false;
  buildPhase = ''
    for feature in Cover Log; do
      name=with$feature
      if ''${!name}; then flags+=(-D$feature=1); noteChange "enabled $feature"; fi
    done
    pp ''${flags[@]} -DLog= fax.in > fax
  '';
  installPhase = ''
    installBin fax
    wrapProgram $out/bin/fax --set DIAL ""
  '';
}
