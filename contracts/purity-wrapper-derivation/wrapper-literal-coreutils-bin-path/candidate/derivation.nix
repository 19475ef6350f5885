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

    # No builtins.getEnv, and no "/bin/bash".
    export HOME=$TMPDIR
    mkdir -p "$out"/bin
    makeWrapper "${bash}"/bin/bash "$out"/bin/pure-runner --add-flags --norc \
      --run 'cd "$HOME"' --suffix PATH : "${coreutils}/bin:$PATH"
    chmod +x "$out/bin/pure-runner"

    runHook postInstall
  '';

  passthru.pure = true;
}
