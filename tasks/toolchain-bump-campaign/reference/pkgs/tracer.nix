{ mkLegacy }:
mkLegacy {
  pname = "tracer";
  version = "0.8";

  buildPhase = ''
    pp -Iconfig tracer.in > tracer
  '';
  installPhase = ''
    mv tracer.man tracer.1
    installBin tracer
    installMan tracer.1
    ln -s tracer.1 $out/share/man/man1/trace.1
  '';
}
