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
  buildInputs = [ tok ];

  configureFlags = [
    "--libdir=${placeholder "lib"}/lib"
    "--with-tok=${tok.dev}"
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
    wrapProgram $out/bin/quill \
      --prefix PATH : $out/bin:$out/libexec/quill:${lib.makeBinPath ([ tok ] ++ filterInputs)}
  '';

  meta.mainProgram = "quill";
}
