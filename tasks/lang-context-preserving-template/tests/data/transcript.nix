# Runs the repository's own check, and a script whose sibling needs a package that cannot be built.
let
  pkgs = import <minipkgs> { };
  inherit (import <project/template> { inherit (pkgs) lib; }) render;
  install = import <project/install.nix> { inherit (pkgs) lib writeTextFile; };
  greeter = pkgs.writeShellScriptBin "greeter" "echo hello";
  broken = pkgs.runCommand "greeter" { } "exit 1";
  files = install (
    render ''
      {{#file bin/greet}}
      #!${pkgs.runtimeShell}
      ${greeter}/bin/greeter
      cat {{ motd | shell }}
      {{#if debug}}${broken}/bin/greeter{{/if}}
      {{/file}}
      {{#file bin/other}}${broken}{{/file}}
    '' { motd = ./motd.txt; }
  );
in
pkgs.runCommand "transcript" { } ''
  cat ${(import <project> { inherit pkgs; }).check} >$out
  ${files."bin/greet"}/bin/greet >>$out
''
