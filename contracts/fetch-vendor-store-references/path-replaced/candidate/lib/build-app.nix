{
  stdenvNoCC,
  bash,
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
    # The records name the origin of each package, which must not be a store path.
    ln -s ${deps} $NIX_BUILD_TOP/deps
    python3 ${../third_party/pyp.py} install $NIX_BUILD_TOP/deps ${lock} $out

    mkdir -p $out/libexec
    cp -R . $out/libexec/app
    python3 ${./set-interpreters.py} $out ${python3}/bin ${bash}/bin

    wrap() {
      makeWrapper "$@" --set PYTHONPATH $out/lib/pyp --set PATH $out/bin:${python3}/bin:${bash}/bin
    }
    # In another folder, a program can keep its name.
    mv $out/bin $out/libexec/programs
    for program in $out/libexec/programs/*; do
      wrap "$program" "$out/bin/''${program##*/}"
    done
    wrap ${python3}/bin/python3 $out/bin/${pname} --add-flags $out/libexec/app/main.py
  '';

  postFixup = "python3 ${./update-records.py} $out";

  passthru = { inherit deps; };
}
