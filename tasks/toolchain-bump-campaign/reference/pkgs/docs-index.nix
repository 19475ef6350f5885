{
  mkLegacy,
  greet,
  notice,
  release-notes,
}:
mkLegacy {
  pname = "docs-index";
  version = "1.0";

  installPhase = ''
    for doc in ${notice}/share/doc/notice/* ${release-notes}/share/doc/release-notes/* ${greet}/share/doc/*; do
      echo "''${doc##*/}\t$(head -n 1 $doc)"
    done > index
    installData index
  '';
}
