let
  tag = builtins.getEnv "TAG";
in
if tag != "" then builtins.substring 1 99 tag else "0.0.${builtins.getEnv "BUILD_NUMBER"}"
