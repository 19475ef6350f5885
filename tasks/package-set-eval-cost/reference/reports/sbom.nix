{
  lib,
  util,
  available,
  ...
}:
with lib;
let
  purl =
    package:
    "pkg:generic/${util.urls.encode package.pname}@${util.urls.encode package.version}?arch=${util.urls.encode package.system}&file_name=${util.urls.encode package.src.name}";

  # One field of a component, as YAML. Empty fields are left out.
  field =
    name: value:
    if value == [ ] || value == "" then
      ""
    else if isList value then
      "\n    ${name}:\n      - ${concatMapStringsSep "\n      - " toJSON value}"
    else
      "\n    ${name}: ${toJSON value}";

  component =
    package:
    "\n  -"
    + concatStrings (
      mapAttrsToList field {
        inherit (package) version;
        name = package.pname;
        purl = purl package;
        licenses = map (licence: licence.id) package.meta.licenses;
        dependsOn = map purl (package.inputs ++ package.propagatedInputs);
        vendored = map (crate: "pkg:cargo/${crate.name}@${crate.version}") (package.crates or [ ]);
      }
    );
in
"bomFormat: \"CycloneDX\"\ncomponents:${
  if available == { } then " []" else concatMapStrings component (lib.attrValues available)
}"
