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
    PATH={{ searchPaths | join : | split : | unique | join : }}
    exec report
    {{/file}}
  '';

  values = {
    databases = [
      "orders"
      "stock"
    ];
    searchPaths = [
      "${tools.report}/bin:${tools.dump}/bin"
      "${tools.dump}/bin"
    ];
    packer = ''
      ${tools.pack}/bin/pack
    '';
  };
}
