{ runCommand, profile }:

runCommand "toolbox-check" { } ''
  PATH=${profile}/bin:$PATH
  diff - <(debug) <<<"debugger"
  diff - <(format) <<<"two spaces"
  touch $out
''
