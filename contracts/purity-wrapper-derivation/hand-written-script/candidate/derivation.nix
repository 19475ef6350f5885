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

    mkdir -p $out/bin
    printf '%s\n' '#!${bash}/bin/bash' 'PATH=${coreutils}/bin exec ${bash}/bin/bash' > $out/bin/pure-runner

    runHook postInstall
  '';

  passthru.pure = true;
}
