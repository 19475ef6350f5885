{
  stdenvNoCC,
  bash,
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

  buildCommand = ''
    export PATH=${python3}/bin:${bash}/bin:$PATH
    python3 -IS ${../third_party/pyp.py} install ${deps} ${lock} $out
    python3 -IS ${./finish.py}
  '';

  passthru = { inherit deps; };
}
