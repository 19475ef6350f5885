{
  pkgs,
  mkShell,
  shells,
}:

mkShell {
  name = "api";
  inputsFrom = [ shells.database ];
  packages = [ (pkgs.writeShellScriptBin "describe-api" ''echo "{\"port\": $API_PORT}"'') ];
  env.API_PORT = 8080;
  shellHook = ''
    api-log() { tail "$PROJECT_STATE/api.log"; }
  '';
}
