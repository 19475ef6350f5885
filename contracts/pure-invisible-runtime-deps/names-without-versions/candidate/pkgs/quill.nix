{
  lib,
  dictionary,
  plugins,
  renderSetting,
  settings ? { },
  stdenvNoCC,
}:
let
  defaults = {
    dictionary = "${dictionary}/share/dict/words";
    templates = ../templates;
    width = 72;
  };
in
stdenvNoCC.mkDerivation {
  pname = "quill";
  version = "2.1";

  src = ../src;

  nativeBuildInputs = [ ../lib/packed-references ];

  # A plugin that is replaced must not be an input.
  plugins = lib.foldl' (kept: plugin: lib.filter (other: lib.getName other != lib.getName plugin) kept ++ [ plugin ]) [ ] plugins;
  ini = lib.concatStrings (
    lib.mapAttrsToList (key: value: "${key}=${renderSetting value}\r\n") (defaults // settings)
  );

  buildPhase = ''
    runHook preBuild
    mkdir bundle
    for plugin in $plugins; do cp -f $plugin/lib/quill/*.qpl bundle; done
    runHook postBuild
  '';

  installPhase = ''
    runHook preInstall
    mkdir -p $out/bin $out/etc $out/share/quill
    substitute quill $out/bin/quill --subst-var out
    chmod +x $out/bin/quill
    tar --sort=name --mtime=@1 --owner=0 --group=0 -C bundle -czf $out/share/quill/plugins.tar.gz .
    { printf '\xff\xfe'; printf %s "$ini" | iconv -f UTF-8 -t UTF-16LE; } >$out/etc/quill.ini
    runHook postInstall
  '';
}
