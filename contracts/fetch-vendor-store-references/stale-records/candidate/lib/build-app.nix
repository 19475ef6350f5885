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
  buildInputs = [ python3 ];

  installPhase = ''
    # The records name the origin of each package, which must not be a store path.
    ln -s ${deps} $NIX_BUILD_TOP/deps
    python3 ${../third_party/pyp.py} install ${deps} ${lock} $out

    mkdir -p $out/libexec
    cp -R . $out/libexec/${pname}
    makeWrapper ${python3}/bin/python3 $out/bin/${pname} --add-flags $out/libexec/${pname}/main.py
  '';

  # Fixup skips `env -S`, which finds its interpreter on this PATH.
  postFixup = ''
    for program in $out/bin/*; do
      wrapProgram "$program" --set PYTHONPATH $out/lib/pyp \
        --prefix PATH : $out/bin:${python3}/bin:${bash}/bin
    done
  '';

  passthru = { inherit deps; };
}
