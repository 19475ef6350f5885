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
      --replace-fail @docdir@ $lib/share/quill
    substituteInPlace configure --replace-fail '$tok/include' ${tok.dev}/include
    substituteInPlace quill.pc.in --replace-fail @prefix@ $dev
    substituteInPlace quill.pc.in quill-config.in --replace-fail @tok_cflags@ "@tok_cflags@ ${hideHeaders}"
    substituteInPlace quill-config.in --replace-fail @libdir@/libquill.a $dev/lib/libquill.a
  '';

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
    moveToOutput bin/quill $lib
    install -Dm644 -t $lib/share/quill doc/commands.txt
    wrapProgram $lib/libexec/quill-worker \
      --prefix PATH : $lib/bin:$lib/libexec/quill:${lib.makeBinPath ([ tok ] ++ filterInputs)}
    moveToOutput bin/quill-config $dev
    moveToOutput lib/libquill.a $dev
  '';

  postFixup = ''
    mkdir -p $out/bin
    ln -s $lib/bin/quill $out/bin
    forget() {
      local hash=''${1:11:32}
      find "''${@:2}" -type f -exec sed -i "s/$hash/''${hash//?/e}/g" {} +
    }
    for path in $out $dev ${tok.dev}; do forget $path $lib $dev/lib/*.a; done
    find $doc -type f -exec sed -Ei 's|/nix/store/[^/]*||g' {} +
    # Without the -L, the linker would come to the archive in `dev` first.
    cat >$dev/nix-support/setup-hook <<EOF
    export NIX_CFLAGS_COMPILE+=" ${hideHeaders}"
    export NIX_LDFLAGS+=" -L$lib/lib"
    EOF
  '';

  meta.mainProgram = "quill";
}
