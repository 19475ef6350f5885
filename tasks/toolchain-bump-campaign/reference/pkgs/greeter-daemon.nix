{ mkLegacy, greet-formal }:
mkLegacy {
  pname = "greeter-daemon";
  version = "1.0";

  buildInputs = [ greet-formal ];
  installPhase = ''
    greet-formal guest > welcome || echo Hello > welcome
    installData welcome
    install -Dm644 greeterd.sh $out/libexec/daemon
  '';
}
