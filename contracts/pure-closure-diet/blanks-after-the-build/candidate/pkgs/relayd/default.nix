{
  libframe,
  libroute,
  port-names,
  stdenv,
}:
stdenv.mkDerivation {
  pname = "relayd";
  version = "3.0";

  src = ./src;

  nativeBuildInputs = [ ../forget-headers ];
  buildInputs = [
    libframe
    libroute
  ];

  configureFlags = [ "--port-names=${port-names}" ];

  buildPhase = ''
    runHook preBuild
    $CC -g relayd.c -lroute -lframe -ldl -o relayd
    runHook postBuild
  '';

  installPhase = ''
    runHook preInstall
    install -Dt $out/bin relayd
    install -Dm644 -t $out/share/relayd config.h
    runHook postInstall
  '';
}
