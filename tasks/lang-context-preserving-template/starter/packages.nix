{ writeShellScriptBin, ... }:
{
  dump = writeShellScriptBin "dump" ''echo "dump of $1"'';
  pack = writeShellScriptBin "pack" ''while read -r line; do echo "packed $line"; done'';
  report = writeShellScriptBin "report" ''echo "all is well"'';
}
