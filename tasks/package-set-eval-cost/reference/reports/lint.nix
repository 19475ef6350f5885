{
  lib,
  util,
  systems,
  registry,
  ...
}:
with lib;
let
  schema = import ../catalogue/schema.nix { inherit lib util systems; };
  known = registry.names ++ lib.attrNames registry.aliases;

  hint =
    name:
    let
      near = util.text.suggestions registry.names name;
    in
    lib.optionalString (near != [ ]) " (did you mean ${lib.concatStringsSep " or " near}?)";

  requirementProblems =
    entry:
    lib.concatMap (
      text:
      let
        inherit (util.versions.requirement text) name;
      in
      lib.optional (!lib.elem name known) "needs the unknown ${name}${hint name}"
      ++ lib.optional (
        registry.entry name == null && registry.aliases ? ${name}
      ) "uses the old name ${name}"
    ) (entry.depends ++ entry.propagates ++ entry.tools);

  descriptionProblems =
    { name, description, ... }:
    let
      first = lib.toLower (lib.head (util.text.words description ++ [ "" ]));
    in
    lib.optional (description == "") "has no description"
    ++ lib.optional (lib.hasSuffix "." description) "has a description that ends in a full stop"
    ++ lib.optional (lib.elem first [
      "a"
      "an"
      "the"
      name
    ]) "has a description that starts with '${first}'";

  peopleProblems =
    entry:
    map (handle: "names the unknown maintainer ${handle}") (
      lib.filter (handle: registry.people.find handle == null) (
        lib.unique (lib.concatMap registry.people.handles entry.maintainers)
      )
    );

  licenceProblems =
    entry:
    map (id: "has the unknown licence ${id}") (
      lib.filter (id: (registry.licences.find id).title == "Unknown") (util.spdx.ids entry.license)
    );

  byHash = groupBy (entry: toLower entry.hash) registry.entries;
  copies =
    entry:
    map (other: "has the same hash as ${other.name}") (
      lib.filter (other: other.name != entry.name) byHash.${lib.toLower entry.hash}
    );

  problems =
    entry:
    map (problem: "${entry.name} ${problem}") (
      lib.concatMap (check: check entry) [
        requirementProblems
        descriptionProblems
        peopleProblems
        licenceProblems
        copies
      ]
    );
in
lib.concatMap (entry: schema.errors [ entry.name ] entry) registry.raw
++ map (name: "${name} is listed twice") (util.lists.repeated (util.lists.names registry.raw))
++ lib.concatMap problems registry.entries
