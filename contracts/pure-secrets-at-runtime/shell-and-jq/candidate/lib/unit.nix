{
  lib,
  pkgs,
  secretFiles,
}:
name: unit:
let
  public =
    value:
    if lib.isPath value then
      builtins.filterSource (file: _: !lib.elem file secretFiles) value
    else if lib.isList value then
      map public value
    else if value ? _secret then
      { _secret = toString value._secret; }
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: public) value
    else
      value;

  inherit (public unit) command environment settings;

  files = (import ./values.nix { inherit lib; }).secretFiles settings;
  rawFile = file: "--rawfile ${lib.escapeShellArg file} ${lib.escapeShellArg file} ";
  fillIn = ''walk(if type == "object" and has("_secret") then $ARGS.named[._secret] | rtrimstr("\n") else . end)'';

  export =
    variable: value:
    if value ? _secret then
      ''text=$(cat ${lib.escapeShellArg value._secret} && echo .); text=''${text%.}; export ${variable}="''${text%$'\n'}"''
    else
      "export ${variable}=${lib.escapeShellArg value}";

  script = ''
    set -e
    export CONFIG_FILE=$RUNTIME_DIRECTORY/config.json
    install -m600 /dev/null "$CONFIG_FILE"
    jq ${lib.concatMapStrings rawFile files} ${lib.escapeShellArg fillIn} >"$CONFIG_FILE" <<<${lib.escapeShellArg (builtins.toJSON settings)}
    ${lib.concatLines (lib.mapAttrsToList export environment)}
    exec ${lib.escapeShellArgs (lib.optional (environment ? DATABASE_URL_START) "${./with-database-url}" ++ command)}
  '';
in
{
  start = pkgs.writeShellScript "${name}-start" script;
  restartId = builtins.hashString "sha256" script;
}
