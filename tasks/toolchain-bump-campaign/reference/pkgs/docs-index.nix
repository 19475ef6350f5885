{
  mkPackage,
  greet,
  notice,
  release-notes,
}:
mkPackage {
  pname = "docs-index";
  version = "1.0";

  installPhase = ''
    for doc in ${notice}/share/doc/notice/* ${release-notes}/share/doc/release-notes/* ; do
      echo -e "''${doc##*/}\t$(head -n 1 $doc)"
    done > index
    installData index
  '';
}
