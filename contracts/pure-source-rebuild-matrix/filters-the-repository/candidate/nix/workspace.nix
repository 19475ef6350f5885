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
    filter (file: builtins.match ".*\\.md" file != null) (sources.filesUnder "docs")
    ++ map (member: "${member.folder}/README.md") (
      filter (member: builtins.pathExists (../. + "/${member.folder}/README.md")) (attrValues members)
    );
in
{
  packages = memberPackages // {
    manual = build "manual" { } "cp -R ${sources.only pages}/. $out";

    launcher = import ./launcher.nix {
      inherit build revision;
      date = builtins.substring 0 8 self.lastModifiedDate;
      apps = filter (member: member.group == "apps") (attrValues members);
      packages = memberPackages;
    };
  };

  checks = mapAttrs (
    name: member:
    build "${name}-tests" { package = memberPackages.${name}; } ''
      cd ${sources.only (sources.filesUnder "${member.folder}/tests")}
      if [[ -d ${member.folder}/tests ]]; then
        cd ${member.folder}/tests
        for test in *.sh; do bash -e "$test"; done
      fi
    ''
  ) members;
}
