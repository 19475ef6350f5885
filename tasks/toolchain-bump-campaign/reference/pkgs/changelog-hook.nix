{ mkLegacy }:
mkLegacy {
  pname = "changelog-hook";
  version = "1.0";

  installPhase = ''
    installData format
  '';
  setupHook = ''
    noteChange() { changes="$changes- $*\n"; }
    writeChanges() { echo "$changes" > $out/CHANGES; }
    postFixup="''${postFixup-} writeChanges"
  '';
}
