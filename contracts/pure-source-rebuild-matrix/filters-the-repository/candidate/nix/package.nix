{
  build,
  member,
  packages,
  sources,
}:
let
  inherit (member) folder manifest;

  isShipped =
    file:
    builtins.match "/(member\\.toml|README\\.md|tests/.*)" (
      builtins.substring (builtins.stringLength folder) (-1) file
    ) == null;
  shipped = builtins.filter isShipped (sources.filesUnder folder);
in
build member.name
  {
    inherit (manifest) schemas;
    src = sources.only (shipped ++ sources.schemaFiles manifest.schemas);
    expand = if manifest.schemas == [ ] then null else ../tools/expand-schema.sh;
    substitutions = map (name: "-es|@${name}@|${packages.${name}}|g") manifest.needs;
  }
  ''
    if [[ -d $src/${folder} ]]; then cp -R $src/${folder}/. $out; fi
    chmod -R u+w $out
    find $out -type f \( -path "$out/bin/*" -o -path "$out/lib/*" \) -exec sed -i -e "" $substitutions {} +

    for schema in $schemas; do
      mkdir -p "$(dirname $out/share/fields/$schema)"
      bash $expand $schema $src/schemas >$out/share/fields/$schema
    done
  ''
