{ writeShellScriptBin }:
writeShellScriptBin "to-html" ''
  sed 's|.*|<p>&</p>|'
''
