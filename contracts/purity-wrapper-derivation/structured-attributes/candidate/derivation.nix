{
  stdenv,
  lib,
  makeWrapper,
  coreutils,
  bash,
}:

stdenv.mkDerivation {
  pname = "pure-runner";
  version = "1.0.0";

  __structuredAttrs = true;

  makeWrapperArgs = [
    "--set"
    "PATH"
    (lib.makeBinPath [ coreutils ])
  ];

  nativeBuildInputs = [ makeWrapper ];

  installPhase = ''
    runHook preInstall

    makeWrapper ${lib.getExe bash} $out/bin/pure-runner "''${makeWrapperArgs[@]}"

    runHook postInstall
  '';

  passthru.pure = true;
}
