{
  build,
  member,
  packages,
  revision,
  sources,
}:
let
  inherit (member) folder manifest;
in
build member.name
  (
    manifest
    // {
      src = sources.only ([ folder ] ++ map (name: "schemas/${name}.schema") manifest.schemas);
      expand = ../tools/expand-schema.sh;
      substitutions = [
        "-es|@revision@|${revision}|g"
      ]
      ++ map (name: "-es|@${name}@|${packages.${name}}|g") manifest.needs;
    }
  )
  ''
    cp -R $src/${folder}/. $out
    chmod -R u+w $out
    rm $out/member.toml
    find $out -type f \( -path "$out/bin/*" -o -path "$out/lib/*" \) -exec sed -i -e "" $substitutions {} +

    for schema in $schemas; do
      mkdir -p "$(dirname $out/share/fields/$schema)"
      bash $expand $schema $src/schemas $src/${folder}/compat >$out/share/fields/$schema
    done
  ''
