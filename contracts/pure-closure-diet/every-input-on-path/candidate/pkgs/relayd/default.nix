{
  libframe,
  libroute,
  port-names,
  python3,
  stdenv,
}:
stdenv.mkDerivation {
  pname = "relayd";
  version = "3.0";

  src = ./src;

  outputs = [
    "out"
    "admin"
  ];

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
    substituteInPlace relay-admin --subst-var out \
      --replace-fail '/usr/bin/env python3' ${python3}/bin/python3
    install -Dt $out/bin relayd
    install -Dt $admin/bin relay-admin
    install -Dm644 -t $out/share/relayd config.h
    runHook postInstall
  '';
}
