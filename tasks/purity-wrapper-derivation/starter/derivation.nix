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

  installPhase = ''
    mkdir -p $out/bin
    cat > $out/bin/pure-runner <<'EOF'
    #!/usr/bin/env bash
    export HOME=${builtins.getEnv "HOME"}
    exec /bin/bash "$@"
    EOF
    chmod +x $out/bin/pure-runner
  '';
}
