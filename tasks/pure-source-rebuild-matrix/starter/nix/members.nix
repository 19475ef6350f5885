# Every member by its name: its manifest, and where it lies.
let
  membersIn =
    group:
    map
      (name: {
        inherit name;
        value = {
          inherit name group;
          folder = "${group}/${name}";
          manifest = {
            description = "";
            needs = [ ];
            schemas = [ ];
          }
          // builtins.fromTOML (builtins.readFile (../. + "/${group}/${name}/member.toml"));
        };
      })
      (
        builtins.filter (name: builtins.pathExists (../. + "/${group}/${name}/member.toml")) (
          builtins.attrNames (builtins.readDir (../. + "/${group}"))
        )
      );
in
builtins.listToAttrs (membersIn "libs" ++ membersIn "apps")
