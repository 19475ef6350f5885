# The packages, each a function for `callPackage`. A package depends only on earlier ones.
{
  at,
  below,
  pick,
  several,
  words,
  ...
}:
lib: own:
let
  inherit (lib) licenses platforms;
  inherit (lib.systems.inspect) patterns platformPatterns;
  count = 170;
  names = several own count (
    draw: n: "${pick draw (words "libz curl gtk sql ssl tex vim xml")}${toString n}"
  );
  nth = list: n: builtins.elemAt list (below n (builtins.length list));

  supported = [
    platforms.all
    platforms.unix
    (platforms.linux ++ platforms.darwin)
    [
      patterns.isLinux
      patterns.isDarwin
      patterns.isWindows
      patterns.isFreeBSD
    ]
    platforms.linux
    (lib.intersectLists platforms.linux (platforms.x86_64 ++ platforms.aarch64))
    (lib.systems.inspect.patternLogicalAnd patterns.is64bit patterns.isLinux)
  ];
  unsupported = [
    [ ]
    [ platformPatterns.isStatic ]
    [ patterns.isBigEndian ]
    [ ]
    patterns.isMusl
  ];
  licence =
    draw: n:
    nth [
      (lib.getLicenseFromSpdxId (pick draw (words "MIT bsd-3-clause Apache-2.0 ISC zlib")))
      (licenses.OR [
        licenses.mit
        licenses.${pick draw (words "asl20 unlicense unfree")}
      ])
      licenses.${pick draw (words "gpl3Only lgpl21Plus agpl3Only mpl20")}
      (licenses.AND [
        licenses.bsd2
        (licenses.WITH licenses.asl20 licenses.llvm-exception)
        (licenses.PLUS licenses.eupl11)
      ])
    ] n;

  recipe =
    draw: n:
    let
      pname = builtins.elemAt names n;
      # The first few run everywhere, and the others build on them.
      isBase = n < 8;
      needs =
        if n < 2 then [ ] else several draw 2 (draw: _: builtins.elemAt names (below draw (lib.min n 8)));
      arguments = {
        stdenv = false;
        withDocs = true;
      }
      // builtins.listToAttrs (
        map (name: {
          inherit name;
          value = false;
        }) needs
      );
    in
    lib.setFunctionArgs (
      {
        stdenv,
        withDocs ? below n 3 == 0,
        ...
      }@given:
      let
        host = stdenv.hostPlatform;
      in
      (if below n 4 == 3 then stdenv.mkRustPackage else stdenv.mkDerivation) (finalAttrs: {
        inherit pname;
        version = "${toString (below draw 9)}.${toString (below (at draw 5) 30)}.1";
        outputs = [
          "out"
        ]
        ++ lib.optional isBase "dev"
        ++ lib.optional isBase "lib"
        ++ lib.optional withDocs "man";
        buildInputs = map (name: given.${name}) needs;
        flags = [
          (lib.enableFeature host.isx86 "simd")
          (lib.cmakeBool "SHARED" host.hasSharedLibraries)
        ]
        ++ lib.optional (lib.versionAtLeast finalAttrs.version "4") (lib.mesonEnable "gui" host.isLinux)
        ++ lib.optional (lib.versions.majorMinor finalAttrs.version == "1.0") "--legacy";
        passthru.tests.name = finalAttrs.pname;
        meta = {
          mainProgram = pname;
          license = if below n 19 == 18 then licenses.unfreeRedistributable else licence draw n;
          platforms = if isBase then platforms.all else nth supported n;
          badPlatforms = if isBase then [ ] else nth unsupported n;
        };
      })
    ) arguments;
in
{
  inherit names;
  functions = several (at own 1000) count recipe;
}
