{
  lib,
  stdenv,
  makeWrapper,
  tok,
  enableStatic ? false,
  enableDebug ? false,
  extraFilters ? { },
  filterInputs ? [ ],
}:

stdenv.mkDerivation {
  pname = "quill";
  version = "3.2";

  src = ./quill;

  outputs = [
    "out"
    "lib"
    "dev"
    "doc"
  ];

  nativeBuildInputs = [ makeWrapper ];
  propagatedBuildInputs = [ tok ];

  # Locations that only inform would make one output depend on another.
  postPatch = ''
    substituteInPlace src/config.h.in \
      --replace-fail @arguments@ "by Nix" \
      --replace-fail @docdir@ $out/share/quill
    substituteInPlace doc/manual.txt.in \
      --replace-fail @datadir@ "<lib>/share" \
      --replace-fail @includedir@ "<dev>/include"
    substituteInPlace configure --replace-fail '$tok/include' ${tok.dev}/include
    substituteInPlace quill.pc.in --replace-fail @prefix@ $dev
    substituteInPlace quill-config.in --replace-fail @libdir@/libquill.a $dev/lib/libquill.a
  '';

  # Debug information names the folders of headers.
  env.NIX_CFLAGS_COMPILE = "-fdebug-prefix-map=${tok.dev}=tok";

  configureFlags = [
    "--libdir=${placeholder "lib"}/lib"
    "--libexecdir=${placeholder "lib"}/libexec"
    "--datadir=${placeholder "lib"}/share"
    "--includedir=${placeholder "dev"}/include"
    "--with-tok=${lib.getLib tok}"
  ]
  ++ lib.optional enableStatic "--enable-static"
  ++ lib.optional enableDebug "--enable-debug";

  postInstall = ''
    mkdir -p $out/share/quill/filters
    ${lib.concatStrings (
      lib.mapAttrsToList (name: command: ''
        echo ${lib.escapeShellArg command} >$out/share/quill/filters/${lib.escapeShellArg name}
      '') extraFilters
    )}
    wrapProgram $lib/libexec/quill-worker --prefix PATH : ${lib.makeBinPath ([ tok ] ++ filterInputs)}
    install -Dm644 -t $out/share/quill doc/commands.txt
    moveToOutput bin/quill-config $dev
    moveToOutput lib/libquill.a $dev
    # Shebangs of executable files are pointed at the store.
    chmod a-x $lib/share/doc/quill/examples/*
  '';

  meta.mainProgram = "quill";
}
