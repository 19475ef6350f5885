{
  lib,
  runCommand,
  python3,
  importLock,
}:
let
  modulesOf = project: importLock { lock = lib.importJSON (project + "/package-lock.json"); };
  shop = modulesOf ./shop;
  blog = modulesOf ./blog;
in
{
  shop = runCommand "check-shop" { nativeBuildInputs = [ python3 ]; } ''
    python3 ${../tools/require.py} ${shop."node_modules/router"} layer router | grep registry/router
    touch $out
  '';

  blog = runCommand "check-blog" { nativeBuildInputs = [ python3 ]; } ''
    python3 ${../tools/require.py} ${blog."node_modules/highlight"} grammars | grep bundled
    python3 ${../tools/require.py} ${blog."node_modules/markdown"} escape | tee $out
    grep -q forks/escape $out
  '';
}
