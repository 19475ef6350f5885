{
  lib,
  pkgs,
  secretFiles,
}:
name: unit:
let
  values = import ./values.nix { inherit lib; };

  publicFilesIn =
    path:
    if lib.pathIsDirectory path then
      lib.concatMap (entry: publicFilesIn "${path}/${entry}") (lib.attrNames (builtins.readDir path))
    else
      lib.subtractLists secretFiles [ path ];

  public =
    value:
    if lib.isPath value then
      assert !lib.elem (toString value) secretFiles;
      builtins.filterSource (file: _: publicFilesIn file != [ ]) value
    else if lib.isList value then
      map public value
    else if value ? _secret then
      value // { _secret = values.nameOf value._secret; }
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: public) value
    else
      value;

  plan = builtins.toJSON (public unit);

  rawFile = file: "--rawfile ${lib.escapeShellArg file} ${lib.escapeShellArg file} ";
  fillIn = ''
    def text: $ARGS.named[._secret] | rtrimstr("\n");
    walk(if type != "object" or (has("_secret") | not) then .
      elif has("urlBefore") then .urlBefore + (text | @uri) + .urlAfter
      else text end)
  '';
in
{
  start = pkgs.writeShellScript "${name}-start" ''
    set -e
    unit=$(jq ${lib.concatMapStrings rawFile (values.secretFiles unit)} ${lib.escapeShellArg fillIn} <<<${lib.escapeShellArg plan})
    export CONFIG_FILE=$RUNTIME_DIRECTORY/config.json
    install -m600 /dev/null "$CONFIG_FILE"
    jq .settings >"$CONFIG_FILE" <<<"$unit"
    eval "$(jq -r '(.environment | to_entries[] | @sh "export \(.key)=\(.value)"), @sh "exec \(.command)"' <<<"$unit")"
  '';
  restartId = builtins.hashString "sha256" plan;
}
