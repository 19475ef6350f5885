{
  stdenvNoCC,
  makeWrapper,
  python3,
  fetchDeps,
  mirror,
}:

{
  pname,
  version,
  src,
  lock,
  depsHash,
}:
let
  deps = fetchDeps {
    name = "${pname}-${version}-deps";
    inherit mirror lock;
    hash = depsHash;
  };
in
stdenvNoCC.mkDerivation {
  inherit pname version src;

  nativeBuildInputs = [
    makeWrapper
    python3
  ];

  installPhase = ''
    cp -R ${deps} $out
    chmod -R u+w $out

    mkdir -p $out/libexec
    cp -R . $out/libexec/${pname}
    makeWrapper ${python3}/bin/python3 $out/bin/${pname} \
      --add-flags $out/libexec/${pname}/main.py \
      --set PYTHONPATH $out/lib/pyp \
      --prefix PATH : $out/bin
  '';

  passthru = { inherit deps; };
}
