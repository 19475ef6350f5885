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

  preConfigure = ''
    sed 's/.*/"&\\n"/' doc/commands.txt >src/commands.inc
  '';

  configureFlags = [
    "--libdir=${placeholder "lib"}/lib"
    "--libexecdir=${placeholder "lib"}/libexec"
    "--datadir=${placeholder "lib"}/share"
    "--includedir=${placeholder "dev"}/include"
    "--with-tok-headers=${tok.dev}/include"
    "--with-tok=${lib.getLib tok}"
  ]
  ++ lib.optional enableStatic "--enable-static"
  ++ lib.optional enableDebug "--enable-debug";

  postInstall = ''
    ${lib.concatStrings (
      lib.mapAttrsToList (name: command: ''
        echo ${lib.escapeShellArg command} >$lib/share/quill/filters/${lib.escapeShellArg name}
      '') extraFilters
    )}
    # Filters may call quill, and the library must not keep `out`.
    install -Dm755 -t $lib/libexec/quill quill
    wrapProgram $lib/libexec/quill-worker \
      --prefix PATH : $lib/libexec/quill:${lib.makeBinPath ([ tok ] ++ filterInputs)}
    moveToOutput bin/quill-config $dev
    moveToOutput lib/libquill.a $dev
  '';

  postFixup = ''
    install -m755 -t $doc/share/doc/quill/examples doc/examples/*
    {
      echo "export NIX_CFLAGS_COMPILE+=' $($dev/bin/quill-config --cflags)'"
      echo "export NIX_LDFLAGS=\"-L$lib/lib \$NIX_LDFLAGS\""
    } >$dev/nix-support/setup-hook
  '';

  meta.mainProgram = "quill";
}
