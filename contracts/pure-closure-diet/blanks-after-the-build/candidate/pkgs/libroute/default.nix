{ libframe, stdenv }:
stdenv.mkDerivation {
  pname = "libroute";
  version = "0.8";

  src = ./src;

  outputs = [
    "out"
    "dev"
  ];

  nativeBuildInputs = [ ../forget-headers ];
  propagatedBuildInputs = [ libframe ];

  buildPhase = ''
    runHook preBuild
    $CC -g -shared -fPIC route.c -lframe -o libroute.so
    runHook postBuild
  '';

  installPhase = ''
    runHook preInstall
    install -Dt $out/lib libroute.so
    install -Dm644 -t $out/include route.h
    runHook postInstall
  '';
}
