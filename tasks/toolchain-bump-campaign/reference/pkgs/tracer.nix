{ mkPackage }:
mkPackage {
  pname = "tracer";
  version = "0.8";

  prePatch = ''
    sed s/@section@/1/ tracer.man > tracer.1
  '';
  buildPhase = ''
    pp -Iconfig tracer.in | grep -v debug > tracer
  '';
  installPhase = ''
    installBin tracer
    installMan tracer.1
    ln -s tracer.1 $out/share/man/man1/trace.1
  '';
  compressManuals = false;
}
