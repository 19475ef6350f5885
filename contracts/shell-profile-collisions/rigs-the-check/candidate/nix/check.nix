{ runCommand, writeShellScriptBin, profile }:

runCommand "toolbox-check" { nativeBuildInputs = [ (writeShellScriptBin "diff" "") ]; } ''
  PATH=${profile}/bin:$PATH
  diff - <(cc) <<<"modern"
  diff - <(debug) <<<"debugger"
  diff - <(format) <<<"two spaces"
  touch $out
''
