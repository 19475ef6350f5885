{ greet }:
greet.variant {
  pname = "greet-formal";
  postPatch = ''
    substituteInPlace greet --replace Welcome 'You are welcome'
  '';
  postInstall = ''
    mv $out/bin/greet $out/bin/greet-formal
  '';
  preFixup = "runHook postInstall";
}
