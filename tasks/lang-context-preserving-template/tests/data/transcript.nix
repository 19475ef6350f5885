# Runs the repository's own check, and a script that calls one sibling while others cannot be built
# or evaluated.
let
  pkgs = import <minipkgs> { };
  inherit (import <project/template> { inherit (pkgs) lib; }) render;
  install = import <project/install.nix> { inherit (pkgs) lib writeTextFile; };
  greeter = pkgs.writeShellScriptBin "greeter" "echo hello";
  broken = pkgs.runCommand "greeter" { } "exit 1";
  values = {
    inherit files;
    motd = ./motd.txt;
    refused = abort "a value of an unused file was evaluated";
  };
  files = install (
    render ''
      {{#file bin/greet}}
      #!${pkgs.runtimeShell}
      {{ files.bin/hello }}/bin/hello
      cat {{ motd | shell }}
      {{#if debug}}${broken}/bin/greeter{{/if}}
      {{/file}}
      {{#file bin/hello}}
      #!${pkgs.runtimeShell}
      ${greeter}/bin/greeter
      {{/file}}
      {{#file bin/other}}${broken}{{/file}}
      {{#file bin/refused}}{{ refused }}{{/file}}
    '' values
  );
in
pkgs.runCommand "transcript" { } ''
  cat ${(import <project> { inherit pkgs; }).check} >$out
  ${files."bin/greet"}/bin/greet >>$out
''
