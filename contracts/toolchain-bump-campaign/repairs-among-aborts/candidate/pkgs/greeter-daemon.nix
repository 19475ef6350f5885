{ mkPackage, greet-formal }:
mkPackage {
  pname = "greeter-daemon";
  version = "1.0";

  nativeBuildInputs = [ greet-formal ];
  installPhase = ''
    greet-formal guest > welcome || echo Hello >| welcome
    installData welcome
    install -Dm644 greeterd.sh $out/libexec/daemon
    chmod +x $out/libexec/daemon
  '';
}
