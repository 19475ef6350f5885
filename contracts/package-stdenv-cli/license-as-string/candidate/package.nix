{
  lib,
  stdenv,
  fetchFromGitHub,
  installShellFiles,
}:

stdenv.mkDerivation (finalAttrs: {
  pname = "tinygrep";
  version = "0.1.0";

  src = fetchFromGitHub {
    owner = "nixbench";
    repo = "tinygrep";
    tag = "v${finalAttrs.version}";
    hash = "sha256-k2Tq8uXw1Zr5Yb7Nc0Vd3Fg6Hj9Lm4Ps2Qw8Er5Ty1U=";
  };

  nativeBuildInputs = [ installShellFiles ];

  makeFlags = [ "PREFIX=$(out)" ];

  doCheck = true;

  installPhase = ''
    runHook preInstall

    install -Dm755 tinygrep $out/bin/tinygrep
    installShellCompletion --bash completions/tinygrep.bash

    runHook postInstall
  '';

  meta = {
    description = "Small grep for plain-text patterns";
    homepage = "https://github.com/nixbench/tinygrep";
    license = "MIT";
    platforms = lib.platforms.unix;
    mainProgram = "tinygrep";
  };
})
