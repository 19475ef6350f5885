{
  stdenvNoCC,
  src,
}:

stdenvNoCC.mkDerivation {
  pname = "tollgen";
  version = "1.2";
  inherit src;

  installPhase = "install -Dm755 tollgen $out/bin/tollgen";
}
