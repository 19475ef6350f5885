{ runCommand, quill }:
runCommand "quill-check" { } ''
  [[ $(${quill}/bin/quill run shout hello) == HELLO ]]
  touch $out
''
