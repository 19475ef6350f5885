# The components of a bill of materials, by their package URLs.
{
  lib,
  util,
  packages,
  byId,
  ...
}:
let
  types = {
    cargo = "cargo";
    go = "golang";
    npm = "npm";
    python = "pypi";
    yarn = "npm";
  };

  purl = package: purls.${package.id};
  purls = lib.flip lib.mapAttrs byId (
    _: package:
    "pkg:${types.${package.ecosystem}}/${
      lib.concatMapStringsSep "/" util.url.encode (util.text.split "/" package.name)
    }@${util.url.encode package.version}"
  );

  component = ref: copies: {
    inherit ref;
    copies = lib.length copies;
    dependsOn = util.lists.sorted (
      lib.unique (lib.concatMap (package: map (id: purl byId.${id}) package.dependencies) copies)
    );
  };
in
lib.mapAttrsToList component (lib.groupBy purl packages)
