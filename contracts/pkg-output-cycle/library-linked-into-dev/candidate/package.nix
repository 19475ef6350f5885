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

let
  # Debug information and assertions name the headers, in our programs and in those of our users.
  hideHeaders = "-ffile-prefix-map=${tok.dev}=tok -ffile-prefix-map=${placeholder "dev"}=quill";
in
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
      --replace-fail @docdir@ $lib/share/quill
    substituteInPlace doc/manual.txt.in \
      --replace-fail @datadir@ "<lib>/share" \
      --replace-fail @includedir@ "<dev>/include"
    substituteInPlace configure --replace-fail '$tok/include' ${tok.dev}/include
    substituteInPlace quill.pc.in --replace-fail @prefix@ $dev
    substituteInPlace quill.pc.in quill-config.in --replace-fail @tok_cflags@ "@tok_cflags@ ${hideHeaders}"
    substituteInPlace quill-config.in --replace-fail @libdir@/libquill.a $dev/lib/libquill.a
  '';

  env.NIX_CFLAGS_COMPILE = hideHeaders;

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
    ${lib.concatStrings (
      lib.mapAttrsToList (name: command: ''
        echo ${lib.escapeShellArg command} >$lib/share/quill/filters/${lib.escapeShellArg name}
      '') extraFilters
    )}
    # Filters may call quill, and the library must not keep `out`.
    install -Dm755 -t $lib/libexec/quill quill
    install -Dm644 -t $lib/share/quill doc/commands.txt
    wrapProgram $lib/libexec/quill-worker \
      --prefix PATH : $lib/libexec/quill:${lib.makeBinPath ([ tok ] ++ filterInputs)}
    moveToOutput bin/quill-config $dev
    moveToOutput lib/libquill.a $dev
  '';

  # The examples must not point at the store.
  dontPatchShebangs = true;

  postFixup = ''
    patchShebangs $lib $dev
    ln -s $lib/lib/libquill.so $dev/lib
    cat >$dev/nix-support/setup-hook <<EOF
    export NIX_CFLAGS_COMPILE+=" ${hideHeaders}"
    EOF
  '';

  meta.mainProgram = "quill";
}
