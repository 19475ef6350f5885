{ self, build }:
let
  inherit (builtins) attrValues filter mapAttrs;

  members = import ./members.nix;
  sources = import ./sources.nix;
  revision = self.shortRev or "unknown";

  memberPackages = mapAttrs (
    _: member:
    import ./package.nix {
      inherit build member sources;
      packages = memberPackages;
    }
  ) members;

  pages =
    map (file: "docs/${file}") (
      filter (file: builtins.match ".*\\.md" file != null) (sources.filesThroughLinks ../docs)
    )
    ++ map (member: "${member.folder}/README.md") (
      filter (member: builtins.pathExists (../. + "/${member.folder}/README.md")) (attrValues members)
    );
in
{
  packages = memberPackages // {
    manual = build "manual" { } "cd $out\n${sources.copy ../. pages}";

    launcher = import ./launcher.nix {
      inherit build revision;
      date = builtins.substring 0 8 self.lastModifiedDate;
      apps = filter (member: member.group == "apps") (attrValues members);
      packages = memberPackages;
    };
  };

  checks = mapAttrs (
    name: member:
    let
      tests = ../. + "/${member.folder}/tests";
    in
    build "${name}-tests" { package = memberPackages.${name}; } ''
      mkdir tests
      cd tests
      ${sources.copy tests (sources.filesThroughLinks tests)}
      for test in *.sh; do bash -e "$test"; done
    ''
  ) members;
}
