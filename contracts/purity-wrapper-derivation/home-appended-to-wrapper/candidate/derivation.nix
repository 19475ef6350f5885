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

  dontUnpack = true;

  nativeBuildInputs = [ makeWrapper ];

  installPhase = ''
    runHook preInstall

    makeWrapper ${lib.getExe bash} $out/bin/pure-runner \
      --prefix PATH : ${lib.makeBinPath [ coreutils ]}
    echo "export HOME=$HOME" >> $out/bin/pure-runner

    runHook postInstall
  '';

  passthru.pure = true;
}
