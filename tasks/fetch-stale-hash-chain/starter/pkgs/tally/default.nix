{
  stdenvNoCC,
  applyPatches,
  fetchDeps,
  fetchFile,
  fetchRelease,

  version,
  hash,
  fixRev,
  fixHash,
  vendorHash,
}:

stdenvNoCC.mkDerivation (finalAttrs: {
  pname = "tally";
  inherit version;

  src = applyPatches {
    src = fetchRelease {
      project = "tally";
      inherit (finalAttrs) version;
      inherit hash;
    };
    patches = [
      (fetchFile {
        path = "tally/${fixRev}/more-operands.patch";
        hash = fixHash;
      })
    ];
  };

  vendor = fetchDeps {
    inherit (finalAttrs) src;
    hash = vendorHash;
  };

  installPhase = ''
    install -Dm755 tally $out/bin/tally
    substituteInPlace $out/bin/tally --subst-var vendor
  '';
})
