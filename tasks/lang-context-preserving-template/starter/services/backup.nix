{ pkgs, tools }:
{
  template = ''
    {{#file bin/backup}}
    #!${pkgs.runtimeShell}
    set -e -o pipefail
    {{#each database in databases}}
    ${tools.dump}/bin/dump {{ database | shell }} | {{ packer | trim }}
    {{/each}}
    {{/file}}

    {{#file bin/backup-report}}
    #!${pkgs.runtimeShell}
    exec ${tools.report}/bin/report
    {{/file}}
  '';

  values = {
    databases = [
      "orders"
      "stock"
    ];
    packer = ''
      ${tools.pack}/bin/pack
    '';
  };
}
