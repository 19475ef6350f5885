{
  lib,
  util,
  available,
  ...
}:
let
  purl =
    package:
    "pkg:generic/${util.urls.encode package.pname}@${util.urls.encode package.version}?${
      util.urls.query {
        arch = package.system;
        file_name = package.src.name;
      }
    }";

  component =
    package:
    util.attrs.compact {
      inherit (package) version;
      name = package.pname;
      purl = purl package;
      licenses = map (licence: licence.id) package.meta.licenses;
      dependsOn = map purl (package.inputs ++ package.propagatedInputs);
      vendored = map (crate: "pkg:cargo/${crate.name}@${crate.version}") (package.crates or [ ]);
    };
in
util.formats.yaml {
  bomFormat = "CycloneDX";
  components = map component (lib.attrValues available);
}
