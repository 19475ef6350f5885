{ mkPackage }:
mkPackage {
  pname = "rotatelog";
  version = "1.8";

  postInstall = "mv $out/sbin $out/bin";
  postFixup = ''
    wrapProgram $out/bin/rotatelog --add-flags 6 --add-flags --keep
  '';
}
