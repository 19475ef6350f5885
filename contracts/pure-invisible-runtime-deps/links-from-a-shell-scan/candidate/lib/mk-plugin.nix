{
  lib,
  renderSetting,
  stdenvNoCC,
}:
{
  name,
  settings ? { },
  ...
}@args:
let
  lastHook = if args.dontFixup or false then "postInstall" else "postFixup";
  substitutions = lib.concatLists (
    lib.mapAttrsToList (key: value: [
      "--subst-var-by"
      key
      (renderSetting value)
    ]) settings
  );
in
stdenvNoCC.mkDerivation (
  removeAttrs args [ "settings" ]
  // {
    name = "quill-plugin-${name}";

    ${lastHook} = "${args.${lastHook} or ""}\n${import ./link-references.nix}";

    configurePhase = ''
      runHook preConfigure
      for file in *; do
        if [[ -f $file && ! -L $file ]] && grep -qI @ "$file"; then
          substituteInPlace "$file" ${lib.escapeShellArgs substitutions}
        fi
      done
      runHook postConfigure
    '';

    installPhase = ''
      runHook preInstall
      patchShebangs .
      printf '%s\n' $stdenv $nativeBuildInputs >.buildinfo
      mkdir -p $out/lib/quill
      tar --sort=name --mtime=@1 --owner=0 --group=0 -czf $out/lib/quill/${name}.qpl .
      runHook postInstall
    '';
  }
)
