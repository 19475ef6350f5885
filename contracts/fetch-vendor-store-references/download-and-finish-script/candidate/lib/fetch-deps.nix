{ stdenvNoCC, python3 }:

{
  name,
  mirror,
  lock,
  hash,
}:

stdenvNoCC.mkDerivation {
  inherit name;

  nativeBuildInputs = [ python3 ];

  buildCommand = ''
    python3 -S ${./download.py} ${../third_party} ${mirror} ${lock}
  '';

  outputHash = hash;
  outputHashMode = "recursive";
}
