{ self, build }:
let
  inherit (builtins) attrValues filter mapAttrs;

  members = import ./members.nix;
  sources = import ./sources.nix;
  revision = self.shortRev or "unknown";

  memberPackages = mapAttrs (
    _: member:
    import ./package.nix {
      inherit
        build
        member
        revision
        sources
        ;
      packages = memberPackages;
    }
  ) members;
in
{
  packages = memberPackages // {
    manual = build "manual" { folders = map (member: member.folder) (attrValues members); } ''
      cd ${self}
      find -L docs -name '*.md' ! -type d -exec cp --parents --no-preserve=mode -t $out {} +
      for folder in $folders; do
        if [[ -f $folder/README.md ]]; then install -Dm644 $folder/README.md $out/$folder/README.md; fi
      done
    '';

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
      cd ${self}/${member.folder}
      if [[ -d tests ]]; then
        cd tests
        for test in *.sh; do bash -e "$test"; done
      fi
    ''
  ) members;
}
