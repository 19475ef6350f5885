{ stdenvNoCC }:

{
  go,
  name,
  src,
  patches,
  hash,
}:

stdenvNoCC.mkDerivation {
  name = "${name}-go-modules";
  inherit src patches;
  nativeBuildInputs = [ go ];
  buildPhase = "go mod vendor";
  installPhase = "cp -r vendor $out";
  outputHashMode = "recursive";
  outputHash = hash;
}
