{
  mkPackage,
  devkit,
  stamp,
}:
mkPackage {
  pname = "fleet-keys";
  version = "0.6";

  buildInputs = [ ];
  nativeBuildInputs = [
    devkit
    stamp
  ];
  installPhase = ''
    newslug van > keys
    slug car >> keys
    stamp keys >> keys
    kitName "" >> keys
    install -Dm644 -t $out/share/doc/$pname keys
  '';
}
