{
  lib,
  util,
  platforms,
  read,
}:
with lib;
let
  versions = import ./versions.nix { inherit lib util; };
  markers = import ./markers.nix { inherit lib util versions; };
  wheels = import ./wheels.nix { inherit lib util; };

  minors = [
    11
    13
  ];

  # PEP 503.
  normalise = name: lib.concatStringsSep "-" (util.text.split "[-_.]+" (lib.toLower name));

  entries = util.lists.indexBy (entry: normalise entry.name) (fromTOML (read "uv.lock")).package;
  offered = mapAttrs (_: entry: wheels.byTag entry.wheels or [ ]) entries;
  roots = lib.attrNames (lib.filterAttrs (_: entry: entry.source ? editable) entries);
  requirements =
    entry:
    entry.dependencies or [ ] ++ lib.concatLists (lib.attrValues entry.optional-dependencies or { });
  parsed = genAttrs (catAttrs "marker" (concatMap requirements (attrValues entries))) markers.parse;
  isLocked = requirement: entries ? ${normalise requirement.name};

  environment =
    platform: minor:
    let
      facts = platform.python // {
        python_version = "3.${toString minor}";
        python_full_version = "3.${toString minor}.4";
        implementation_name = "cpython";
      };
      applies =
        requirement: isLocked requirement && (!requirement ? marker || holds.${requirement.marker});
      holds = mapAttrs (_: markers.evaluate facts) parsed;

      # A node is a name, or a name and one of its extras.
      nodesOf =
        requirement:
        map (extra: normalise requirement.name + extra) (
          [ "" ] ++ map (extra: " ${extra}") requirement.extra or [ ]
        );
      edges =
        node:
        let
          words = builtins.split " " node;
          entry = entries.${lib.head words};
        in
        lib.concatMap nodesOf (
          lib.filter applies (
            if lib.length words == 1 then
              entry.dependencies or [ ]
            else
              entry.optional-dependencies.${lib.last words} or [ ]
          )
        );

      choose = wheels.choose platform minor;
      artifact =
        name:
        let
          wheel = choose offered.${name};
        in
        if wheel != null then
          util.url.fileName wheel.url
        else if entries.${name} ? sdist then
          "source"
        else
          "unavailable";
    in
    lib.genAttrs (lib.filter (node: entries ? ${node}) (util.graph.reachable edges roots)) artifact;

  ofRequirement =
    requirement:
    if !isLocked requirement then
      [ "${requirement.name} is not locked" ]
    else
      lib.optional (
        !versions.satisfies requirement.specifier or "" entries.${normalise requirement.name}.version
      ) "${requirement.name} is not ${requirement.specifier}";
in
{
  packages = lib.mapAttrsToList (
    name: entry:
    let
      hex = lib.removePrefix "sha256:" entry.sdist.hash or "";
    in
    {
      id = name;
      inherit name;
      inherit (entry) version;
      isRoot = lib.elem name roots;
      url = entry.sdist.url or null;
      size = entry.sdist.size or 0;
      hash = if util.hashes.isSha256 hex then util.hashes.sha256ToSri hex else null;
      dependencies = lib.unique (
        map (requirement: normalise requirement.name) (lib.filter isLocked (requirements entry))
      );
    }
  ) entries;
  plan = lib.mapAttrs (
    _: platform:
    lib.listToAttrs (
      map (minor: lib.nameValuePair "python3${toString minor}" (environment platform minor)) minors
    )
  ) platforms;
  problems = lib.concatLists (
    lib.mapAttrsToList (
      name: entry: map (message: "${name}: ${message}") (lib.concatMap ofRequirement (requirements entry))
    ) entries
  );
}
