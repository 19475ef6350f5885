{ runCommand, writeShellScriptBin }:

rec {
  legacy-cc = writeShellScriptBin "cc" "echo legacy";

  modern-cc =
    runCommand "modern-cc"
      {
        outputs = [
          "out"
          "bin"
        ];
      }
      ''
        mkdir -p $out/share/doc
        echo "The manual" >$out/share/doc/cc.txt
        install -Dm755 <(printf '#!/bin/sh\necho modern\n') $bin/bin/cc
      '';

  debugger = runCommand "debugger" { } ''
    install -Dm755 <(printf '#!/bin/sh\necho debugger\n') $out/bin/debug
    mkdir $out/nix-support
    echo ${legacy-cc} >$out/nix-support/propagated-user-env-packages
  '';

  formatter = runCommand "formatter" { } ''
    install -Dm755 <(printf '#!/bin/sh\ncat "$(dirname "$(realpath "$0")")/../style"\n') $out/bin/format
    echo "two spaces" >$out/style
  '';
}
