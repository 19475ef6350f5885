{
  build,
  member,
  packages,
  sources,
}:
let
  asSet = names: builtins.attrNames (builtins.groupBy (name: name) names);
  schemas = asSet member.manifest.schemas;
in
build member.name
  {
    inherit schemas;
    src = sources.shippedBy (../. + "/${member.folder}");
    expand = if schemas == [ ] then null else ../tools/expand-schema.sh;
    substitutions = map (name: "-es|@${name}@|${packages.${name}}|g") (asSet member.manifest.needs);
  }
  ''
    cp -R $src/. $out
    chmod -R u+w $out
    find $out -type f \( -path "$out/bin/*" -o -path "$out/lib/*" \) -exec sed -i -e "" $substitutions {} +

    ${sources.copy ../schemas (sources.schemaFiles schemas)}
    for schema in $schemas; do
      mkdir -p "$(dirname $out/share/fields/$schema)"
      bash $expand $schema . >$out/share/fields/$schema
    done
  ''
