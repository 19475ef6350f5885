{ mkPackage }:
mkPackage {
  pname = "changelog-hook";
  version = "1.0";

  installPhase = ''
    installData format
  '';
  setupHook = ''
    changes=
    noteChange() { changes="$changes- $*\n"; }
    writeChanges() { echo -e "$changes" > $out/CHANGES; }
    postFixup="''${postFixup-} writeChanges"
  '';
}
